import { defineOperation } from '../../../src/sdk/index.js';
import { BASE, PENDING, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-pending',
  revision: 1,
  summary: 'List the changes under review: in the work tree, in the index, or since a merge base.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  tools: ['git'],
  inputs: { source: SOURCE, start: SOURCE },
  outputs: { changes: PENDING },
  parameters: {
    staged: { type: 'bool', default: false, callerOnly: true, doc: 'Check only what is staged.' },
    base: BASE,
  },
});
