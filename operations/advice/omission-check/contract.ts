import { defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { PENDING, SOURCE } from '../../git/index.js';
import { BOTH_PARTS, SETTINGS } from '../../history/index.js';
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
  revision: 2,
  summary: 'Warn of the files that a change has likely forgotten, at a threshold set from earlier commits.',
  family: 'relational',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git'],
  skims: true,
  inputs: { source: SOURCE, ...BOTH_PARTS, settings: SETTINGS, pending: PENDING },
  outputs: { warnings: SUGGESTIONS, receipt: RECEIPT },
  parameters: {},
});
