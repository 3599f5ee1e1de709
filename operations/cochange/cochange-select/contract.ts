import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { MIN_SUPPORT, PAIR_COLUMNS, SCORES, SCORING } from '../relations.js';

export const PAIRS = defineRelation({
  id: 'adit.cochange.pairs',
  revision: 1,
  columns: PAIR_COLUMNS,
  key: ['file_a', 'file_b'],
  order: [
    { column: 'support', descending: true },
    { column: 'occurrences' },
    { column: 'file_a' },
    { column: 'file_b' },
  ],
});

const RECEIPT = defineRecord({
  id: 'adit.cochange.receipt',
  revision: 1,
  fields: {
    min_support: { type: 'int' },
    pairs_before_cap: { type: 'int', doc: 'Pairs that reach min_support.' },
    pairs_emitted: { type: 'int' },
    cap: { type: 'int' },
    cap_bound: { type: 'bool', doc: 'Whether the cap left any pair out.' },
    ranking_rule: { type: 'text' },
  },
});

export default defineOperation({
  id: 'cochange-select',
  revision: 1,
  summary: 'Threshold the scored pairs, rank them, and keep the first few.',
  stable: true,
  family: 'relational',
  kind: 'select',
  execution: 'pure_projection',
  inputs: { scores: SCORES, scoring: SCORING },
  outputs: { pairs: PAIRS, receipt: RECEIPT },
  cuts: [{ ports: ['pairs'], by: 'cap', receipt: 'receipt', before: 'pairs_before_cap' }],
  parameters: {
    min_support: MIN_SUPPORT,
    cap: { type: 'int', min: 1, default: 50, doc: 'Keep at most this many pairs.' },
  },
});
