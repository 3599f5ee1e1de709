import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, CHANGES, SOURCE, WINDOW } from '../../git/index.js';
import { COMMITS, HISTORY_KIND } from '../relations.js';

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
    history: {
      ...HISTORY_KIND,
      doc: 'List the first parents, each beside the one before, or all commits but the merges.',
    },
  },
});
