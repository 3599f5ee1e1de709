import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, SOURCE, WINDOW } from '../../git/index.js';
import { HISTORY_KIND, LOG_PORTS } from '../relations.js';

export default defineOperation({
  id: 'git-log',
  revision: 1,
  summary:
    'List the commits of all merged branches, the paths that each changed, and how they descend from each other.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: { ...LOG_PORTS, basis: BASIS },
  parameters: { window: WINDOW, history: HISTORY_KIND },
});
