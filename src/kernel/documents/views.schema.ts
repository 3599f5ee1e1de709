import Type from 'typebox';
import { byName, either, flag, list, mapping, optional, text } from './builders.schema.js';
import type { Definition, TypeOf } from './definition.js';
import { FORMATS } from './workload.js';

export const port: Definition<string> = Type.Unsafe(
  Type.String({ pattern: '^[\\w-]+\\.[\\w-]+$', description: 'Write NODE.PORT.' }),
);

const conditions = (description: string) => either([text(), list(text())], { description });

const sentenceMembers = {
  text: text(),
  when: optional(conditions('It is said only if all that this names is true or not empty.')),
  unless: optional(conditions('It is not said if any that this names is true or not empty.')),
  each: optional(text('An output. It is said for each of its rows.')),
  most: optional(Type.Integer({ minimum: 1, description: 'With "each": for so many rows at most.' })),
};

const conditionalSentence = mapping(sentenceMembers);

const sentence = either([text(), conditionalSentence]);
export const sentences = list(sentence);

const template = either([text(), sentences], {
  description: 'A template in quotes, such as "{path}", or a list of sentences.',
});

const kind = optional(
  Type.Enum(['detail', 'advice'], {
    description: 'A detail is shown only with --verbose. Advice names flags or commands, so MCP does not show it.',
  }),
);

const shownSentence = either([text(), mapping({ ...sentenceMembers, kind })]);

const note = either([
  text(),
  mapping({
    ...sentenceMembers,
    kind,
    left_out: optional(text('A few words that stand for this note in the one line on what was left out.')),
  }),
]);

const column = mapping({
  label: text(),
  cell: either([text(), list(shownSentence)], {
    description: 'A template in quotes, such as "{path}", or a list of sentences.',
  }),
  kind: optional(
    Type.Enum(['minor', 'prose', 'detail'], {
      description:
        'In a narrow terminal, a minor column gives way, and prose goes under its row. A detail is shown only with --verbose.',
    }),
  ),
});

const table = mapping({
  columns: list(column, { minItems: 1 }),
  kind: optional(Type.Enum(['detail'], { description: 'With a title: it is shown only with --verbose.' })),
  first: optional(
    mapping({ column: text(), is: text() }, { description: 'The rows with this value are shown before the others.' }),
  ),
  across: optional(
    list(text(), {
      description: "With --each, people see the rows with most of these columns first. $NAME is a parameter's value.",
    }),
  ),
  title: optional(text('A table with a title also shows under the primary one.')),
  most: optional(Type.Integer({ minimum: 1 })),
});

const annotations = mapping(
  {
    rule: text('The id of the rule. A column in braces gives each row its own.'),
    path: text(),
    message: text(),
    line: optional(text()),
    level: optional(text('A column that holds error, warning or note. Default: each is a warning.')),
    help: optional(text('What to do about such a warning.')),
    key: optional(
      list(text(), { minItems: 1, description: 'A list of the columns that tell a warning from run to run.' }),
    ),
    related: optional(
      mapping({ path: text(), line: optional(text()) }, { description: 'The columns of a second place.' }),
    ),
  },
  { description: 'For SARIF, GitHub and GitLab: each shown row is a warning on the file in the column "path".' },
);

const graphNodes = mapping(
  {
    output: text(),
    id: text(),
    label: optional(template),
    box: optional(text('A column. The nodes with one value lie in a box of that name, and those with none outside.')),
    marked: optional(text('A column. The nodes for which it is true stand out.')),
    every: optional(flag('If every node is among these rows, runs compare as graphs too.')),
  },
  { description: 'Nodes to draw and label, with or without an edge.' },
);

const graph = mapping(
  {
    from: text(),
    to: text(),
    label: optional(template),
    edges: optional(text()),
    directed: optional(flag()),
    dashed: optional(text()),
    boxes: optional(
      mapping(
        { from: text(), to: text() },
        { description: 'The columns that name a box for each end to lie in. An end that is null is that box itself.' },
      ),
    ),
    weight: optional(
      text('A column of numbers. Where Mermaid cannot draw every edge, the highest stay. Default: the first rows.'),
    ),
    nodes: optional(graphNodes),
  },
  {
    description:
      'For Mermaid and DOT: each row of "edges", or else of the shown output, is an edge between two columns.',
  },
);

const piped = optional(flag('Whether a pipe gets this format, unless another is asked for.'));

const lines = byName(mapping({ output: text(), column: text(), piped }), {
  propertyNames: Type.String({ pattern: '^[a-z][a-z0-9-]*$', description: "A format's name is in lower case." }),
  description: 'Formats of its own, by name. Each prints one column of an output, a row to a line.',
});

const picture = mapping({
  kind: Type.String({ pattern: '^[^A-Z]+$', description: 'The kind of picture, such as table.' }),
  title: text(),
  from: port,
  most: Type.Integer({ minimum: 1, maximum: 250_000 }),
  descending: optional(text()),
  roles: optional(byName(text(), { description: 'ROLE: COLUMN' })),
  columns: optional(list(text(), { description: 'A list of more columns. Default: for a table all, and else none.' })),
  highlight: optional(text('The value of the role "mark" that stands out.')),
  undirected: optional(flag()),
  headings: optional(
    byName(mapping({ label: optional(text()), about: optional(text('What the column means.')) }), {
      description: "By column. Default: its name, and its contract's doc.",
    }),
  ),
});

const reportFinding = either([
  text(),
  mapping({
    ...sentenceMembers,
    rows: optional(text('The "from" of the picture whose rows it opens. Default: the first picture.')),
    only: optional(mapping({ column: text(), is: text() }, { description: 'It opens just the rows with this value.' })),
  }),
]);

const report = mapping(
  {
    usual: optional(Type.Integer({ description: 'Its place in a report that is given no run.' })),
    about: optional(
      list(text(), { description: 'With "usual": a list of WORKLOAD.OUTPUT. It runs on the paths in those.' }),
    ),
    left_out: optional(list(sentence, { description: 'What the report lists as left out, beside the notes.' })),
    findings: optional(list(reportFinding, { description: 'A list of sentences. Default: the headline.' })),
    pictures: optional(list(picture, { maxItems: 32 })),
  },
  { description: 'What `adit report` shows of a run.' },
);

export const views = mapping({
  formats: optional(list(Type.Enum(FORMATS), { minItems: 1 })),
  headline: optional(list(shownSentence)),
  notes: optional(list(note)),
  tables: optional(byName(table, { description: "By output. A cell is a template over the row's columns." })),
  annotations: optional(annotations),
  graph: optional(graph),
  lines: optional(lines),
  hand_offs: optional(
    byName(text(), {
      description: "FORMAT: OUTPUT. Other tools' formats that adit can write, such as workspace-json.",
    }),
  ),
  sections: optional(flag('Show people only the tables with a title, and not that of the shown output.')),
  show: optional(text('The output that people are shown, if not the primary one.')),
  show_with: optional(
    byName(text(), { description: 'PARAMETER: OUTPUT. When that parameter is given, that output alone is shown.' }),
  ),
  report: optional(report),
});

export type ConditionalSentence = TypeOf<typeof conditionalSentence>;
export type Sentence = TypeOf<typeof sentence>;
export type Note = TypeOf<typeof note>;
export type Template = TypeOf<typeof template>;
export type TableView = TypeOf<typeof table>;
export type ReportFinding = TypeOf<typeof reportFinding>;
export type PictureView = TypeOf<typeof picture>;
export type Views = TypeOf<typeof views>;
