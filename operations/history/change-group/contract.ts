import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS } from '../../git/index.js';
import { CLOCK } from '../authors.js';
import { ANCESTRY, COMMITS, GROUPING, HISTORY_KIND, MEMBERS, MERGES, TOUCHES } from '../relations.js';
import { COMMIT_ROLES } from '../roles.js';

export default defineOperation({
  id: 'change-group',
  revision: 1,
  summary: 'Group commits into changes: each is a commit, or a merged branch.',
  family: 'relational',
  kind: 'group',
  execution: 'pure_projection',
  inputs: {
    commits: COMMITS,
    ancestry: ANCESTRY,
    merges: MERGES,
    basis: BASIS,
    touches: TOUCHES,
    labels: COMMIT_ROLES,
  },
  outputs: { commits: COMMITS, members: MEMBERS, grouping: GROUPING, basis: BASIS, clock: CLOCK },
  parameters: { history: HISTORY_KIND },
});
