import { defineOperation } from '../../../src/sdk/index.js';
import { FILES, IGNORED_REVS, PARTIAL_CLONE, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-files',
  revision: 1,
  summary: 'List the files at the basis with their linguist attributes, and the commits in .git-blame-ignore-revs.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE },
  outputs: { files: FILES, ignored_revs: IGNORED_REVS },
  parameters: {},
});
