import { defineOperation } from '../../../src/sdk/index.js';
import { BASE, SOURCE } from '../../git/index.js';
import { CHANGE_AUTHORS } from '../relations.js';

export default defineOperation({
  id: 'change-authors',
  revision: 1,
  summary: "Name those who made a change: the authors and co-authors of its commits, and git's user for the rest.",
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  tools: ['git'],
  inputs: { source: SOURCE, start: SOURCE },
  outputs: { authors: CHANGE_AUTHORS },
  parameters: {
    staged: { type: 'bool', default: false, callerOnly: true, doc: 'Take what is staged as part of the change.' },
    base: BASE,
  },
});
