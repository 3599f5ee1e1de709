import { defineOperation } from '../../../src/sdk/index.js';
import { IGNORED_REVS } from '../../git/index.js';
import { COMMITS, MEMBERS } from '../relations.js';
import { COMMIT_ROLES, SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'change-roles',
  revision: 1,
  summary: 'Label the changes, from the roles of their commits and merges.',
  family: 'relational',
  kind: 'transform',
  execution: 'pure_projection',
  inputs: { commits: COMMITS, members: MEMBERS, labels: COMMIT_ROLES, ignored_revs: IGNORED_REVS, settings: SETTINGS },
  outputs: { labels: COMMIT_ROLES },
  parameters: {},
});
