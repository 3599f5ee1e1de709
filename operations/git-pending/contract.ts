import { defineOperation } from '../../src/sdk/index.js';
import { PENDING, SOURCE } from '../shared/history.js';

export default defineOperation({
  id: 'git-pending',
  revision: 1,
  summary: 'List the changes under review, and pin the commit that they start from.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: { source: SOURCE, changes: PENDING },
  parameters: {
    staged: { type: 'bool', default: false, doc: 'Check only what is staged.' },
    base: { type: 'text', optional: true, doc: 'Check the commits since the merge base with this revision.' },
  },
});
