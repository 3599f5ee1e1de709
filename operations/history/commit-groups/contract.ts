import { defineOperation } from '../../../src/sdk/index.js';
import { SOURCE } from '../../git/index.js';
import { IDENTITIES } from '../authors.js';
import { COMMIT_GROUPS, COMMITS } from '../relations.js';
import { TICKET_PATTERN } from '../tickets.js';

export default defineOperation({
  id: 'commit-groups',
  revision: 2,
  summary: 'Name the person behind each commit, and put those of one ticket, or of one person and day, in one group.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, identities: IDENTITIES, commits: COMMITS },
  outputs: { groups: COMMIT_GROUPS, commits: COMMITS },
  parameters: {
    group_by: {
      type: 'choice',
      of: ['commit', 'ticket', 'author-day'],
      default: 'commit',
      doc: 'What counts as one change.',
    },
    ticket: TICKET_PATTERN,
  },
});
