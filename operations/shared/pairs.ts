import { defineRecord, defineRelation } from '../../src/sdk/index.js';

export const MIN_SUPPORT = {
  type: 'int',
  min: 1,
  default: 3,
  doc: 'Keep pairs that changed together at least this often.',
} as const;

export const PAIR_COLUMNS = {
  file_a: { type: 'path', doc: 'The first of the two, by bytes.' },
  file_b: { type: 'path' },
  support: { type: 'int', unit: 'events', doc: 'Scored events that touch both.' },
  occurrences: { type: 'int', unit: 'events', doc: 'Scored events that touch either.' },
} as const;

export const SCORES = defineRelation({
  id: 'adit.cochange.scores',
  revision: 1,
  columns: {
    ...PAIR_COLUMNS,
    weighted_support_e12: { type: 'int', unit: '1e-12 events', doc: 'Support weighted by event size and age.' },
  },
  key: ['file_a', 'file_b'],
});

export const SCORING = defineRecord({
  id: 'adit.cochange.scoring',
  revision: 1,
  fields: {
    min_support: { type: 'int', doc: 'Pairs below this are not among the scores.' },
    scored_events: { type: 'int' },
  },
});
