import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { PENDING, TOUCHES } from '../../git/index.js';
import { COMMIT_ROLES, PATH_ROLES, SETTINGS } from '../../history/index.js';
import { SET_ASIDE, SUGGESTIONS } from '../suggestions.js';

const RECEIPT = defineRecord({
  id: 'adit.check.receipt',
  revision: 1,
  fields: {
    changed_files: { type: 'int' },
    files_with_history: { type: 'int' },
    threshold_permille: { type: 'int', doc: 'The score at which a file is warned of.' },
    calibration_commits: { type: 'int', doc: 'The earlier commits that set the threshold.' },
    best_score_permille: { type: 'int', doc: 'Of any file, warned of or not.' },
    hidden_by_config: { type: 'int' },
    ...SET_ASIDE,
  },
});

export default defineOperation({
  id: 'omission-check',
  revision: 1,
  summary: 'Warn of the files that a change has likely forgotten, at a threshold set from earlier commits.',
  family: 'relational',
  kind: 'measure',
  execution: 'pure_projection',
  inputs: { touches: TOUCHES, labels: COMMIT_ROLES, roles: PATH_ROLES, settings: SETTINGS, pending: PENDING },
  outputs: { warnings: SUGGESTIONS, receipt: RECEIPT },
  parameters: {},
});
