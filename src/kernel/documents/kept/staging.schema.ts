import Type from 'typebox';
import { anyMapping, byName, exactly, list, openMapping, orNull, text } from '../builders.schema.js';
import type { TypeOf } from '../definition.js';

export const digest = Type.String({ pattern: '^blake3:[0-9a-f]{64}$' });
const area = text('What is staged, such as workloads.');

export const SNAPSHOT = openMapping(
  {
    schema: exactly('adit.snapshot.v1'),
    snapshot_id: digest,
    area,
    files: byName(digest, { description: 'By path, the BLAKE3 of the bytes.' }),
  },
  { title: 'adit.snapshot.v1: one frozen copy of some files' },
);

const change = openMapping({ kind: text(), id: text(), change: Type.Enum(['inserted', 'deleted', 'modified']) });

export const COMMIT = openMapping(
  {
    schema: exactly('adit.commit.v1'),
    commit_id: digest,
    area,
    number: Type.Integer({ minimum: 1, description: "One more than its parent's." }),
    parent: orNull(digest),
    snapshot: digest,
    changes: list(change, { description: "Against its parent's snapshot." }),
    grounds: anyMapping({
      description: 'What it was approved on. For workloads, by id: the test, and what that rested on.',
    }),
    message: text(),
    committed_at: text(),
  },
  { title: 'adit.commit.v1: an approved snapshot, such as WORKLOAD@3' },
);

export const WORKLOAD_REQUEST = openMapping(
  {
    schema: exactly('adit.workload-request.v1'),
    request_id: digest,
    workload: text('The id that the answer is to have.'),
    attention: orNull(
      openMapping({ run_id: digest, row: anyMapping() }, { description: 'The row that called for it.' }),
    ),
    steps: list(text()),
  },
  { title: 'adit.workload-request.v1: asks a person or an agent for a workload' },
);

export type Snapshot = TypeOf<typeof SNAPSHOT>;
export type Commit = TypeOf<typeof COMMIT>;
export type Change = TypeOf<typeof change>;
export type WorkloadRequest = TypeOf<typeof WORKLOAD_REQUEST>;
