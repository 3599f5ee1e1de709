import Type, { type TSchema } from 'typebox';
import {
  anyMapping,
  anyValue,
  byName,
  chosenBy,
  exactly,
  flag,
  list,
  mapping,
  optional,
  orNull,
  text,
} from './builders.schema.js';
import type { TypeOf } from './definition.js';
import { port, sentences, views } from './views.schema.js';

const name = Type.String({
  pattern: '^[a-z][a-z0-9]{0,63}(_[a-z0-9]{1,63}){0,8}$',
  description: 'A name is lower-case letters and digits, with underscores between words.',
});

const oneOrMore = <S extends TSchema>(member: S, most: number, description: string) =>
  byName(member, { description, minProperties: 1, maxProperties: most, propertyNames: name });
const steps = <S extends TSchema>(step: S) => oneOrMore(step, 256, 'The steps, by name. Each has an operation.');

const parameter = mapping({
  doc: optional(text()),
  default: optional(anyValue()),
  type: optional(
    Type.Enum(['int', 'decimal', 'bool', 'text', 'path', 'texts', 'paths', 'repositories'], {
      description: "Needed only where no operation's parameter is bound to it directly.",
    }),
  ),
  of: optional(list(text(), { minItems: 1, description: 'Makes it a choice among these.' })),
  consent: optional(flag('It makes adit run or write something, so only the caller can give it.')),
});

const node = mapping({
  operation: text('ID@REVISION, from `adit operations list`.'),
  inputs: optional(byName(port, { description: 'PORT: NODE.PORT' })),
  with: optional(anyMapping({ description: "The operation's parameters. $name is the workload's." })),
});

const map = mapping(
  {
    over: text('$NAME, a parameter of the type repositories.'),
    key: name,
    nodes: steps(node),
    outputs: oneOrMore(port, 32, 'NAME: NODE.PORT, each a relation.'),
  },
  { description: 'A graph that is run once for each repository.' },
);

const finding = mapping(
  { found: sentences, empty: sentences, when: optional(text()) },
  { description: 'What the finding says when the primary output has rows, and when it has none.' },
);

const failRule = mapping(
  { output: text(), when: optional(text()) },
  { description: 'The output whose rows mean exit 2, and optionally the parameter that turns this on.' },
);

const writes = mapping(
  {
    output: text('A record.'),
    when: text('A parameter with consent.'),
    to: optional(text("A parameter. The record's text replaces the file that it names.")),
    scratch: optional(
      Type.String({
        pattern: '^[a-z][a-z0-9-]{0,63}$',
        description:
          'In place of "to", a NAME in lower case. The record is saved as .agents/scratch/NAME/RUN/NAME.json.',
      }),
    ),
  },
  { description: 'What it saves, if the parameter "when" is given.' },
);

const work = mapping({
  output: text(),
  key: list(text(), { minItems: 1, description: 'A list of the columns that stay the same from run to run.' }),
  summary: text(),
  actions: list(text()),
  priority: Type.Integer({ minimum: 0, maximum: 100 }),
  cost: Type.Integer({ minimum: 1, maximum: 1_000 }),
  path: optional(text()),
  line: optional(text()),
  ranked: optional(flag("The output's order is that of urgency, and the frontier keeps it.")),
  of_change: optional(flag('The rows are about the change at hand, and are no work once that is committed.')),
});

const refresh = mapping(
  {
    also_with: optional(
      anyMapping({ description: 'Parameters for a second run, unless the config sets one of them.' }),
    ),
    when_config: optional(text('A section of the config, without which there is nothing to look for.')),
  },
  { description: 'How `adit frontier --refresh` first runs it. Default: once, with no arguments.' },
);

const areaName = Type.String({ minLength: 1, maxLength: 500 });
const surface = mapping({
  surface: areaName,
  paths: optional(list(areaName, { minItems: 1, maxItems: 1_000, description: 'Its files, as folders or globs.' })),
  needs: optional(list(areaName, { maxItems: 32, description: 'The tools that it needs, by name.' })),
});

export const WORKLOAD = mapping(
  {
    schema: exactly('adit.workload.v1', { description: 'Start the file with "schema: adit.workload.v1".' }),
    id: Type.String({
      pattern: '^[a-z][a-z0-9-]{0,63}$',
      description: "The command's name, and the file's: lower-case letters, digits and hyphens.",
    }),
    revision: Type.Integer({ minimum: 1, description: 'A number from 1, raised when the meaning changes.' }),
    summary: Type.String({ minLength: 1, description: 'One sentence for --help.' }),
    group: optional(text('The heading that `adit --help` lists a built-in under.')),
    examples: optional(list(text(), { description: 'Command lines for --help.' })),
    include: optional(
      list(text(), {
        description: 'Built-in parts, such as history, whose nodes and parameters it gets.',
        maxItems: 16,
        uniqueItems: true,
      }),
    ),
    uses: optional(
      byName(orNull(anyMapping()), {
        description: 'Built-in workloads whose outputs it reads as ID.OUTPUT, each with any parameters to give it.',
        maxProperties: 16,
      }),
    ),
    each: optional(
      mapping(
        { workload: text('A built-in workload.'), over: text('$NAME, a parameter of the type repositories.') },
        {
          description:
            'Runs a workload in each repository. Nodes read its rows, with the column "repository", as each.OUTPUT.',
        },
      ),
    ),
    across: optional(
      mapping(
        { workload: text(), when: optional(byName(list(text()), { description: 'PARAMETER: [VALUE]' })) },
        {
          description:
            'The workload that --each runs in place of this one: always, or `when` a parameter has one of these values.',
        },
      ),
    ),
    parameters: optional(
      byName(orNull(parameter), {
        description: 'Each becomes a flag. One that is left empty takes all from the operation that it is bound to.',
        maxProperties: 64,
        propertyNames: name,
      }),
    ),
    arguments: optional(list(text(), { description: 'The parameters that are given by position.', uniqueItems: true })),
    nodes: steps(chosenBy({ type: 'object', required: ['map'] }, mapping({ map }), node)),
    outputs: oneOrMore(port, 64, 'NAME: NODE.PORT. The first is the primary output.'),
    finding: optional(finding),
    fail_when: optional(chosenBy({ type: 'array' }, list(failRule), failRule)),
    hook_when: optional(
      text(
        'With this parameter on, the command is silent unless the primary output has rows, and only fail_when fails it.',
      ),
    ),
    writes: optional(writes),
    work: optional(list(work, { description: 'The outputs whose rows are work for the frontier.', maxItems: 16 })),
    answers: optional(
      mapping(
        { request: text('Its path in the catalog.'), digest: text('Its request_id.') },
        { description: 'The request from `workloads create` that it answers.' },
      ),
    ),
    owns: optional(
      list(chosenBy({ type: 'object' }, surface, areaName), {
        description: 'The areas that it owns: a list of names or globs, or of { surface, paths, needs }.',
        maxItems: 1_000,
      }),
    ),
    depends_on: optional(
      list(Type.Enum(['head', 'index']), {
        description: "What of the repository's state makes its runs stale: a list of head, index or both.",
        minItems: 1,
        uniqueItems: true,
      }),
    ),
    refresh: optional(refresh),
    views: optional(views),
  },
  { title: 'An adit workload' },
);

export type Workload = TypeOf<typeof WORKLOAD>;
export type WorkloadParameter = TypeOf<typeof parameter>;
export type WorkloadNode = TypeOf<typeof node>;
export type WorkloadMap = TypeOf<typeof map>;
export type FailRule = TypeOf<typeof failRule>;
export type WorkDeclaration = TypeOf<typeof work>;
