import { defineOperation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-blobs',
  revision: 1,
  summary: 'Find whether the repository holds file contents, which a partial clone does not.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: { blobs: PARTIAL_CLONE },
  parameters: {},
});
