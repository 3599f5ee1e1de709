import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { BASIS, CHANGES, EVENTS } from '../../git/index.js';
import { MIN_SUPPORT, SCORES, SCORING } from '../relations.js';

export const EXCLUDED = defineRelation({
  id: 'adit.cochange.excluded',
  revision: 1,
  columns: { commit: { type: 'text' }, file_count: { type: 'int', unit: 'files' } },
  key: ['commit'],
  order: [{ column: 'file_count', descending: true }],
});

const WEIGHTED_BASIS = defineRecord({
  id: 'adit.cochange.basis',
  revision: 1,
  fields: {
    ...BASIS.fields,
    weighting: {
      type: 'record',
      doc: 'The constants of weighted support, and the position that age counts from.',
      fields: {
        size_weight_numerator: { type: 'int' },
        half_life_events: { type: 'int' },
        max_event_files: { type: 'int' },
        decay_origin_position: { type: 'int', optional: true },
      },
    },
  },
});

export default defineOperation({
  id: 'cochange-score',
  revision: 1,
  summary: 'Count how often each pair of paths changed together, leaving out events of more than 50 files.',
  stable: true,
  family: 'relational',
  kind: 'aggregate',
  execution: 'pure_projection',
  tools: ['polars'],
  inputs: { events: EVENTS, changes: CHANGES, basis: BASIS },
  outputs: { scores: SCORES, scoring: SCORING, excluded: EXCLUDED, basis: WEIGHTED_BASIS },
  parameters: { min_support: MIN_SUPPORT },
  limits: { max_rows: 100_000_000 },
});
