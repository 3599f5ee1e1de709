import { defineRelation } from '../../../src/sdk/index.js';
import { FEATURES } from '../model/feature-list.js';

const FUNCTION = { type: 'text', nullable: true, doc: 'In code, the function that the line lies in.' } as const;

export const SUGGESTIONS = defineRelation({
  id: 'adit.suggestions',
  revision: 3,
  columns: {
    path: { type: 'path' },
    because_path: { type: 'path' },
    support: { type: 'int', doc: "Of because_path's changes, those that changed path too." },
    changes: { type: 'int', doc: 'Its newest, up to 100.' },
    confidence_permille: { type: 'int', doc: 'support / changes' },
    inferred: { type: 'bool', doc: 'Whether it rests on no shared commit, and on no leftover.' },
    alike: { type: 'bool', doc: 'Whether names speak for it.' },
    role: { type: 'text' },
    rank: { type: 'int' },
    reason: { type: 'text', doc: 'What speaks for it most, as words that follow its path.' },
    likelihood_permille: {
      type: 'int',
      nullable: true,
      doc: 'That a change needs it. Null for a leftover, and for paths.',
    },
    weight_permille: {
      type: 'int',
      nullable: true,
      doc: 'For paths: the score by which it is ranked, over their number.',
    },
    line: { type: 'int', nullable: true, doc: 'Where in path to look, if that is known.' },
    heading: { type: 'text', nullable: true, doc: 'In a document, the heading above that line.' },
    function: { ...FUNCTION, doc: 'In code, the function at that line, or else the first that holds a leftover.' },
    uses: {
      type: 'text',
      nullable: true,
      doc: 'For paths: a name at that line which because_path defines. Only the name is matched.',
    },
    example_commit: { type: 'text', nullable: true, doc: 'An earlier change that did the same.' },
    example_subject: { type: 'text', nullable: true },
    review_path: {
      type: 'path',
      doc: 'The file that a review comment goes on: because_path, if that has a changed line.',
    },
    review_line: { type: 'int', nullable: true, doc: 'A changed line of it.' },
  },
  key: ['path'],
  order: [{ column: 'rank' }],
});

export const LEFTOVERS = defineRelation({
  id: 'adit.check.leftovers',
  revision: 2,
  columns: {
    text: { type: 'text', doc: 'The name, flag, phrase or path, as it stands there.' },
    path: { type: 'path' },
    line: { type: 'int' },
    because_path: { type: 'path', doc: 'The changed file that lost it.' },
    function: FUNCTION,
  },
  key: ['path', 'line', 'text'],
});

export const CANDIDATE_FEATURES = defineRelation({
  id: 'adit.check.features',
  revision: 1,
  columns: {
    path: { type: 'path' },
    score: { type: 'int', doc: "The model's log-odds. Like each feature, it is 1,024 times the value, rounded down." },
    ...Object.fromEntries(FEATURES.map(({ name, doc }) => [name, { type: 'int', doc } as const])),
  },
  key: ['path'],
  order: [{ column: 'score', descending: true }],
});

export const SET_ASIDE = {
  commits_set_aside: {
    type: 'int',
    doc: 'Those that changed the files asked about, and whose role makes them no evidence.',
  },
  syncs_set_aside: { type: 'int', doc: 'Of those, the ones that the config calls sync.' },
} as const;
