import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { MIN_SUPPORT } from '../../cochange/index.js';
import { EVENTS } from '../../git/index.js';
import { COMMIT_ROLES, COMMITS, PATH_ROLES, SETTINGS, TOUCHES, UNIT_PARAMETERS } from '../../history/index.js';
import { PAIR_PATHS } from '../narrowing.js';

const PAIRS = defineRelation({
  id: 'adit.coupling.changes',
  revision: 1,
  columns: {
    file_a: { type: 'path' },
    file_b: { type: 'path' },
    change: { type: 'text', doc: 'appeared, grew or faded.' },
    support_old: { type: 'int' },
    support_new: { type: 'int' },
    gained: { type: 'int', doc: 'New evidence: shared commits that only the new window has.' },
    lost: { type: 'int', doc: 'Old evidence that is no longer in the window.' },
    difference: { type: 'int', doc: 'Between the two supports, without its sign.' },
  },
  key: ['file_a', 'file_b'],
  order: [
    { column: 'difference', descending: true },
    { column: 'gained', descending: true },
  ],
});

const RECEIPT = defineRecord({
  id: 'adit.coupling.comparison',
  revision: 1,
  fields: {
    appeared: { type: 'int' },
    grew: { type: 'int' },
    faded: { type: 'int' },
    pairs_left_out: { type: 'int', doc: 'Past --top.' },
    commits_entered: { type: 'int' },
    reversed: { type: 'bool', doc: 'Whether the new revision comes before the old one.' },
    commits_left: { type: 'int' },
    commits_elsewhere: { type: 'int', doc: "Of those, the ones that the new revision's history does not list at all." },
    commits_set_aside: { type: 'int' },
    pairs_set_aside: { type: 'int', doc: 'Tooling and quiet ones.' },
  },
});

export default defineOperation({
  id: 'coupling-compare',
  revision: 2,
  summary: 'Compare the pairs in the windows that end at two revisions.',
  family: 'relational',
  kind: 'compare',
  execution: 'pure_projection',
  tools: ['polars'],
  inputs: {
    touches: TOUCHES,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
    commits: COMMITS,
    settings: SETTINGS,
    old_touches: TOUCHES,
    old_labels: COMMIT_ROLES,
    old_commits: EVENTS,
  },
  outputs: { pairs: PAIRS, receipt: RECEIPT },
  cuts: [{ ports: ['pairs'], by: 'top', receipt: 'receipt', left_out: 'pairs_left_out' }],
  parameters: {
    paths: PAIR_PATHS,
    ...UNIT_PARAMETERS,
    min_support: MIN_SUPPORT,
    top: { type: 'count_or_all', default: 20, doc: 'How many pairs to show.' },
    window: { type: 'count_or_all', default: 500, doc: 'How many commits up to each revision to count.' },
  },
  limits: { max_rows: 100_000_000 },
});
