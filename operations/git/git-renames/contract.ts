import { defineOperation } from '../../../src/sdk/index.js';
import { ANCESTRY, CHANGES, COMMITS, HISTORY_KIND, MERGE_MOVES, PARTIAL_CLONE, RENAMES, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-renames',
  revision: 1,
  summary: "Find the renames among a history's changes: files at least half alike, or without blobs, identical.",
  family: 'source',
  kind: 'align',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE, commits: COMMITS, changes: CHANGES },
  outputs: { renames: RENAMES, ancestry: ANCESTRY, grafts: MERGE_MOVES },
  parameters: { history: HISTORY_KIND },
});
