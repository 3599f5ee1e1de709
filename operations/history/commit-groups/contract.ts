import { defineOperation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { COMMIT_GROUPS, COMMITS } from '../relations.js';

export default defineOperation({
  id: 'commit-groups',
  revision: 1,
  summary: 'Put the commits of one ticket, or of one author and day, in one group.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE, commits: COMMITS },
  outputs: { groups: COMMIT_GROUPS },
  parameters: {
    group_by: {
      type: 'choice',
      of: ['commit', 'ticket', 'author-day'],
      default: 'commit',
      doc: 'What counts as one change.',
    },
    ticket: { type: 'text', optional: true, doc: 'An RE2 expression for a ticket id. Default: such as ABC-12 or #12.' },
  },
});
