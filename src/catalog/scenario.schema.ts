import Type from 'typebox';
import {
  anyList,
  anyMapping,
  anyValue,
  byName,
  chosenBy,
  either,
  exactly,
  flag,
  list,
  mapping,
  optional,
  text,
} from '../kernel/documents/builders.schema.js';
import type { TypeOf } from '../kernel/documents/definition.js';
import { COMPLETENESS, OMISSION_KINDS } from '../kernel/rey/documents.js';
import { FINDING_STATES } from '../kernel/types/finding.js';
import type { Fixture } from '../sdk/fixture.schema.js';

const value = either([anyList(), anyMapping()], {
  description: "A list of rows, {columns, rows}, or a record's fields.",
});

const omission = mapping({
  kind: Type.Enum(OMISSION_KINDS),
  omitted_count: optional(Type.Integer({ minimum: 1, description: 'Default: 1, which an unknown amount has too.' })),
  subject_id: optional(text()),
});

const finding = mapping(
  { state: optional(Type.Enum(FINDING_STATES)), reason: optional(text()), detail: optional(text()) },
  { minProperties: 1 },
);

const graph = mapping(
  { nodes: text(), edges: text(), id: text(), from: text(), to: text() },
  { description: 'Compares two of the expected outputs as one graph.' },
);

const rendered = mapping({ format: Type.Enum(['table', 'csv', 'markdown']), select: optional(text()), equals: text() });

/** adit reads 0.5 as text, and an editor reads it as a number. */
const bound = either([Type.Number(), text()]);

const claim = mapping({
  value: optional(text('OUTPUT.FIELD, or OUTPUT.count.')),
  every: optional(text('OUTPUT.COLUMN')),
  some: optional(text('OUTPUT.COLUMN')),
  none: optional(text('OUTPUT.COLUMN')),
  equals: optional(anyValue()),
  at_least: optional(bound),
  at_most: optional(bound),
  contains: optional(Type.String({ minLength: 1 })),
});

const expectation = mapping(
  {
    completeness: optional(Type.Enum(COMPLETENESS)),
    omissions: optional(list(omission)),
    reason: optional(text('Why there is no answer, such as NO_COMMITS.')),
    finding: optional(finding),
    outputs: optional(byName(value, { minProperties: 1 })),
    graph: optional(graph),
    text: optional(rendered),
    claims: optional(list(claim, { minItems: 1 })),
    error: optional(Type.String({ minLength: 1, description: 'A part of the message that refuses the run.' })),
  },
  {
    description: 'State at least one of: outputs, claims, text, finding, completeness, reason, error.',
    minProperties: 1,
  },
);

const fixture = chosenBy({ type: 'object' }, Type.Unsafe<Fixture>(Type.Ref('fixture.schema.json')), text(), {
  type: ['string', 'object'],
  description: 'The name of a file under fixtures/, or a fixture written in place.',
});

export const SCENARIO = mapping(
  {
    schema: optional(exactly('adit.scenario.v1')),
    summary: Type.String({ minLength: 1, description: 'One sentence: the rule that this pins.' }),
    required: optional(flag('With false, it is reported but does not decide. Default: true.')),
    fixture: optional(fixture),
    parameters: optional(anyMapping()),
    limits: optional(byName(Type.Integer({ minimum: 1 }))),
    inputs: optional(byName(value, { description: 'For an operation: a table or a record for each port.' })),
    input_omissions: optional(list(omission, { description: 'Makes the inputs incomplete.' })),
    expect: expectation,
  },
  { title: 'An adit scenario, at scenarios/ID/NAME.yaml' },
);

/** Its folder names the workload or operation that it tests. */
export type Scenario = TypeOf<typeof SCENARIO>;
export type Expectation = TypeOf<typeof expectation>;
export type StatedOmission = TypeOf<typeof omission>;
export type Claim = TypeOf<typeof claim>;
