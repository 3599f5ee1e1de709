import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { COUPLED_PAIRS, MIN_SUPPORT } from '../../cochange/index.js';
import {
  CLOCK,
  COMMIT_GROUPS,
  COMMIT_ROLES,
  COMMITS,
  PATH_ROLES,
  PERIOD_PARAMETERS,
  SETTINGS,
  TOUCHES,
  UNIT_PARAMETERS,
} from '../../history/index.js';
import { PAIR_PATHS } from '../narrowing.js';

const GROUPS = defineRelation({
  id: 'adit.coupling.groups',
  revision: 1,
  columns: {
    group: { type: 'path', doc: 'Its first file.' },
    files: { type: 'int' },
    support: { type: 'int', doc: 'The fewest commits shared by any of its tight pairs.' },
    folder: { type: 'path', doc: 'The deepest that holds them all.' },
  },
  key: ['group'],
  order: [
    { column: 'support', descending: true },
    { column: 'files', descending: true },
  ],
});

const MEMBERS = defineRelation({
  id: 'adit.coupling.members',
  revision: 1,
  columns: {
    group: { type: 'path' },
    path: { type: 'path' },
  },
  key: ['group', 'path'],
});

const EVIDENCE = defineRelation({
  id: 'adit.coupling.evidence',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'A commit of the period.' },
    path: { type: 'path', doc: 'A side of a pair that it changed.' },
    change: { type: 'int', doc: 'The same for the commits of one group.' },
    set_aside: { type: 'text', nullable: true, doc: 'Its role, if it was not counted for that.' },
  },
  key: [],
});

const RECEIPT = defineRecord({
  id: 'adit.coupling.receipt',
  revision: 1,
  fields: {
    pairs_found: { type: 'int' },
    pairs_shown: { type: 'int' },
    pairs_left_out: { type: 'int', doc: 'Past --top.' },
    groups_found: { type: 'int' },
    commits_counted: { type: 'int' },
    changes_counted: { type: 'int', doc: 'Commits, or groups of them.' },
    grouped: { type: 'bool', doc: 'Whether any commits were counted as one.' },
    groups_split: { type: 'int', doc: 'Groups of commits that were too large to be one change.' },
    commits_outside_period: { type: 'int' },
    spans_from: { type: 'text', optional: true, doc: 'The day that a span in --since or --until counts back from.' },
    bot_commits: { type: 'int' },
    release_commits: { type: 'int' },
    other_commits: { type: 'int', doc: 'Bulk, move, sweep, copy and ignored ones.' },
    tooling_pairs: { type: 'int' },
    tooling_files: { type: 'int', doc: 'Left out before a roll-up.' },
    chance_pairs: { type: 'int' },
    quiet_pairs: { type: 'int' },
    grouped_pairs: { type: 'int' },
    excluded_files: { type: 'int', doc: 'By the config, or for being in no group.' },
    chance_tested: { type: 'bool', doc: 'False if there are too few commits to tell chance.' },
    rolled_up: { type: 'bool' },
    one_unit: { type: 'bool', doc: 'Whether all files came to one, which leaves nothing to pair.' },
    found: { type: 'bool', doc: 'Whether there is a pair or a group.' },
  },
});

export default defineOperation({
  id: 'coupling-rank',
  revision: 1,
  summary: 'Rank the pairs of live files, or of folders, that change together more than by chance.',
  family: 'relational',
  kind: 'aggregate',
  execution: 'pure_projection',
  tools: ['polars'],
  inputs: {
    touches: TOUCHES,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
    commits: COMMITS,
    clock: CLOCK,
    changesets: COMMIT_GROUPS,
    settings: SETTINGS,
  },
  outputs: {
    pairs: COUPLED_PAIRS,
    ranked: COUPLED_PAIRS,
    groups: GROUPS,
    members: MEMBERS,
    evidence: EVIDENCE,
    receipt: RECEIPT,
  },
  cuts: [{ ports: ['pairs'], by: 'top', receipt: 'receipt', before: 'pairs_found' }],
  parameters: {
    paths: PAIR_PATHS,
    ...UNIT_PARAMETERS,
    min_support: MIN_SUPPORT,
    groups: { type: 'bool', default: true, doc: 'Show files that change as one as a group, in place of their pairs.' },
    top: { type: 'count_or_all', default: 20, doc: 'How many pairs to show.' },
    ...PERIOD_PARAMETERS,
  },
  limits: { max_rows: 100_000_000 },
});
