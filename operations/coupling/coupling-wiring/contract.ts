import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { COUPLED_PAIRS, MIN_SUPPORT } from '../../cochange/index.js';
import { COMMIT_ROLES, PATH_ROLES, SETTINGS, TOUCHES } from '../../history/index.js';
import { IMPORTS, MEMBERS, PARSED } from '../../source/index.js';

const PAIRS = defineRelation({
  ...COUPLED_PAIRS,
  id: 'adit.coupling.wiring',
  columns: {
    ...COUPLED_PAIRS.columns,
    wiring: { type: 'text', doc: 'hidden, imported or unknown.' },
    hops: { type: 'int', nullable: true, doc: 'The fewest imports from one file to the other.' },
    why: { type: 'text', nullable: true, doc: 'Why it is unknown.' },
    because_path: { type: 'path', nullable: true, doc: 'The file of which that is said.' },
  },
  key: ['file_a', 'file_b'],
});

const IDLE = defineRelation({
  id: 'adit.coupling.idle-imports',
  revision: 1,
  columns: {
    path: { type: 'path' },
    target: { type: 'path' },
    changes: { type: 'int' },
    target_changes: { type: 'int' },
    fewer_changes: { type: 'int', doc: 'The lesser of the two.' },
  },
  key: ['path', 'target'],
  order: [{ column: 'fewer_changes', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.coupling.wiring-receipt',
  revision: 1,
  fields: {
    hidden: { type: 'int' },
    imported: { type: 'int' },
    unknown: { type: 'int' },
    not_code: { type: 'int', doc: 'Of the unknown pairs, those with a file that is no code.' },
    test_pairs: { type: 'int', doc: 'Pairs of two tests with no import path, which are not counted as hidden.' },
    hidden_left_out: { type: 'int', doc: 'Past --top.' },
  },
});

export default defineOperation({
  id: 'coupling-wiring',
  revision: 1,
  summary: 'Say of each coupled pair whether imports connect it, and find the imports that never change together.',
  family: 'relational',
  kind: 'traverse',
  execution: 'pure_projection',
  inputs: {
    pairs: COUPLED_PAIRS,
    imports: IMPORTS,
    members: MEMBERS,
    parsed: PARSED,
    touches: TOUCHES,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
    settings: SETTINGS,
  },
  outputs: { hidden: PAIRS, unknown: PAIRS, pairs: PAIRS, idle: IDLE, receipt: RECEIPT },
  cuts: [{ ports: ['hidden'], by: 'top', receipt: 'receipt', before: 'hidden' }],
  parameters: {
    top: { type: 'count_or_all', default: 20, doc: 'How many hidden pairs to show.' },
    min_support: MIN_SUPPORT,
  },
});
