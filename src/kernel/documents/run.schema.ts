import Type from 'typebox';
import type { JsonObject } from '../core/json.js';
import { COMPLETENESS, type OmissionKind } from '../rey/documents.js';
import { FINDING_STATES } from '../types/finding.js';
import { anyMapping, byName, either, exactly, list, openMapping, optional, orNull, text } from './builders.schema.js';
import type { TypeOf } from './definition.js';

const digest = Type.String({ pattern: '^blake3:[0-9a-f]{64}$' });
const name = Type.String({ pattern: '^[a-z][a-z0-9_]*$' });
const nodeId = Type.String({ pattern: '^[a-z][a-z0-9_]*(/index|/(?!\\.\\.?/)[^/\\\\]+/[a-z][a-z0-9_]*)?$' });

const capabilities = openMapping({
  schema: exactly('adit.capability-snapshot.v1'),
  snapshot_id: digest,
  tools: list(openMapping({ id: text(), version: orNull(text('Null for a tool that could not be used.')) })),
});

const omission = openMapping({
  node: nodeId,
  // Left open in the schema, since a later release may add a kind.
  kind: Type.Unsafe<OmissionKind>(text()),
  subject_id: orNull(text()),
  omitted_count: Type.Integer(),
  reason: text(),
});

const liftedBy = openMapping(
  { parameter: text(), value: Type.Union([Type.Integer(), exactly('all')]) },
  { description: 'The parameter, and the value of it that keeps every row. Null if the workload fixes the number.' },
);

const cut = openMapping({
  port: text('NODE.PORT'),
  rows_kept: Type.Integer(),
  rows_before: Type.Integer(),
  lifted_by: orNull(liftedBy),
  reaches: list(text(), { description: 'That port, and each NODE.PORT that was made from it.' }),
  outputs: list(text(), { description: "The workload's outputs among those." }),
});

const finding = openMapping({ state: Type.Enum(FINDING_STATES), reason: text(), detail: text() });

const node = openMapping({
  id: nodeId,
  operation: text(),
  inputs: byName(text(), { description: 'PORT: NODE.PORT' }),
  result_id: orNull(text()),
  completeness: Type.Unsafe<(typeof COMPLETENESS)[number] | null>({ enum: [...COMPLETENESS, null] }),
  outputs: optional(byName(digest)),
  refusal: optional(openMapping({ reason: text(), detail: text() })),
  skipped_because: optional(text()),
  gathers: optional(
    list(text(), { description: "Of a map's index: the items' ports that it lists, and whose omissions it carries." }),
  ),
});

const output = either([Type.Unsafe<readonly JsonObject[]>({ type: 'array' }), anyMapping()]);
const limits = byName(Type.Integer(), { description: 'By NAME, for every node, or by NODE.NAME.' });

export const RUN = openMapping(
  {
    schema: exactly('adit.run.v1'),
    run_id: digest,
    workload: openMapping({ id: text(), revision: Type.Integer(), semantic_digest: digest }),
    qualification: Type.Enum(['qualified', 'unqualified', 'under_test'], {
      description: 'under_test marks the run of a scenario.',
    }),
    parameters: anyMapping(),
    limits,
    capabilities,
    completeness: Type.Enum(COMPLETENESS),
    omissions: list(omission),
    cuts: optional(
      list(cut, {
        description:
          'Each place where a node kept only as many rows as it was asked for. Runs of release 0.1.0 lack it.',
      }),
    ),
    finding: orNull(finding),
    nodes: list(node, { minItems: 1 }),
    output_ports: list(openMapping({ name, node: name, port: text() }), {
      description: 'Where each output comes from, the primary one first.',
      minItems: 1,
    }),
    outputs: byName(output),
    float_columns: optional(
      byName(list(text()), { description: 'By output, the columns whose cells are floats written as decimal text.' }),
    ),
    artifact_files: byName(Type.String({ pattern: '^[0-9a-f]{64}$' }), {
      description: "The SHA-256 of each artifact's file, checked before the file is parsed.",
    }),
  },
  { title: 'adit.run.v1: what --format json prints, and run.json. Later releases may add members.' },
);

/** `adit.run.v1`: what `--format json` prints, and `run.json`. */
export type RunDocument = TypeOf<typeof RUN>;
export type RunNode = TypeOf<typeof node>;
export type CapabilitySnapshot = TypeOf<typeof capabilities>;
export type OutputValue = TypeOf<typeof output>;
export type LimitRequests = TypeOf<typeof limits>;
/** Tells "looked and found nothing" from "could not look". */
export type Finding = TypeOf<typeof finding>;
/** Rows that a node dropped because it was asked to keep only so many. Unlike an omission, it leaves a run complete. */
export type Cut = TypeOf<typeof cut>;
