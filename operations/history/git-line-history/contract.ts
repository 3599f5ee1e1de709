import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, PARTIAL_CLONE, SOURCE, WINDOW } from '../../git/index.js';
import { PERIOD_PARAMETERS } from '../dates.js';
import { LINES, LOG_PORTS, MODE_CHANGES } from '../relations.js';

export default defineOperation({
  id: 'git-line-history',
  revision: 1,
  summary: 'The same as git-log, with the lines that each commit of a period added and deleted.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE },
  outputs: { ...LOG_PORTS, lines: LINES, mode_changes: MODE_CHANGES, basis: BASIS },
  parameters: { window: WINDOW, ...PERIOD_PARAMETERS },
});
