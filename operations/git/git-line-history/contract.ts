import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, CHANGES, COMMITS, LINES, PARTIAL_CLONE, SOURCE, WINDOW } from '../relations.js';

export default defineOperation({
  id: 'git-line-history',
  revision: 1,
  summary: 'List the non-merge commits of all merged branches, with the lines that each added and deleted.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE },
  outputs: { commits: COMMITS, changes: CHANGES, lines: LINES, basis: BASIS },
  parameters: { window: WINDOW },
});
