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

export const COUPLED_PAIRS = defineRelation({
  id: 'adit.coupling.pairs',
  revision: 1,
  columns: {
    file_a: { type: 'path' },
    file_b: { type: 'path' },
    support: { type: 'int', doc: 'Commits that changed both.' },
    changes_a: { type: 'int' },
    changes_b: { type: 'int' },
    a_to_b_permille: { type: 'int', doc: 'The share of changes to file_a that also changed file_b.' },
    b_to_a_permille: { type: 'int' },
    strength_permille: { type: 'int', doc: 'What the pairs are ranked by.' },
  },
  key: ['file_a', 'file_b'],
  order: [
    { column: 'strength_permille', descending: true },
    { column: 'support', descending: true },
  ],
});
