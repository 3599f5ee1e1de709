import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, CHANGES, COMMITS, HISTORY_KIND, SOURCE, WINDOW } from '../relations.js';

export default defineOperation({
  id: 'git-history',
  revision: 1,
  summary: 'List commits with their authors and subjects, and the paths that each changed.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: { commits: COMMITS, changes: CHANGES, basis: BASIS },
  parameters: {
    window: WINDOW,
    history: HISTORY_KIND,
  },
});
