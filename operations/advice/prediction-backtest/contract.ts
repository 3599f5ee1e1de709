import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CHANGES, PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { COMMIT_ROLES, COMMITS, MEMBERS, TOUCHES } from '../../history/index.js';

const SCORES = defineRelation({
  id: 'adit.backtest.scores',
  revision: 1,
  columns: {
    method: { type: 'text' },
    seed_ap_permille: { type: 'int' },
    seed_hit_permille: { type: 'int' },
    forgot_mrr_permille: { type: 'int' },
  },
  key: ['method'],
  order: [{ column: 'seed_ap_permille', descending: true }],
});

const EVENTS = defineRelation({
  id: 'adit.backtest.events',
  revision: 1,
  columns: { position: { type: 'int' }, ...SCORES.columns },
  key: ['position', 'method'],
});

const FALSE_ALARMS = defineRelation({
  id: 'adit.backtest.false-alarms',
  revision: 1,
  columns: {
    position: { type: 'int' },
    commit: { type: 'text' },
    path: { type: 'path', doc: 'A file that `check` would have warned of, on the whole commit.' },
  },
  key: ['position', 'path'],
});

const ALARM = defineRecord({
  id: 'adit.backtest.alarm',
  revision: 1,
  fields: {
    false_alarm_permille: { type: 'int', nullable: true, doc: 'Null, like the next two, if nothing could be tested.' },
    caught_permille: { type: 'int', nullable: true },
    caught_source_permille: { type: 'int', nullable: true, doc: 'Among the hidden files whose role is source.' },
    test_events: { type: 'int' },
    complete_commits: { type: 'int', doc: 'The test events, and the one-file commits of the same period.' },
  },
});

export default defineOperation({
  id: 'prediction-backtest',
  revision: 3,
  summary: "Score adit's predictions, and two baselines', on commits that each method has not yet seen.",
  family: 'relational',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    main_line: COMMITS,
    changes: CHANGES,
    commits: COMMITS,
    touches: TOUCHES,
    labels: COMMIT_ROLES,
    members: MEMBERS,
  },
  outputs: { scores: SCORES, alarm: ALARM, events: EVENTS, false_alarms: FALSE_ALARMS },
  parameters: {
    events: { type: 'int', min: 1, default: 300, doc: 'How many of the newest commits to predict.' },
    diffs: {
      type: 'bool',
      default: true,
      doc: 'Also test `check`, which reads the diffs, and takes most of the time.',
    },
  },
});
