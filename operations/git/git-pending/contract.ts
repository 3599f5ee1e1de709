import { defineOperation } from '../../../src/sdk/index.js';
import { BASE, HOOK, PENDING, REVIEW, SOURCE, VERSIONS } from '../relations.js';

export default defineOperation({
  id: 'git-pending',
  revision: 1,
  summary: 'List the changes under review: in the work tree, in the index, or since a merge base.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  seesWorkTree: () => true,
  tools: ['git'],
  inputs: { source: SOURCE, start: SOURCE },
  outputs: { changes: PENDING, versions: VERSIONS, before: SOURCE, review: REVIEW },
  parameters: {
    staged: {
      type: 'bool',
      default: false,
      callerOnly: true,
      doc: 'Take what is staged as the change. With --base, the commits since count too.',
    },
    base: BASE,
    hook: HOOK,
    dismiss: {
      type: 'list',
      of: { type: 'path' },
      default: [],
      callerOnly: true,
      doc: 'Do not warn of these files in this change.',
    },
    instead: {
      type: 'list',
      of: { type: 'path' },
      default: [],
      doc: 'Files, or folders for all of their files. With none, the change is asked about.',
    },
  },
});
