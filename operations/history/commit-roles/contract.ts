import { defineOperation } from '../../../src/sdk/index.js';
import { COMMITS, IGNORED_REVS, RENAMES, TOUCHES } from '../../git/index.js';
import { COMMIT_ROLES, SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'commit-roles',
  revision: 1,
  summary: 'Label the commits that are ignored, bulk, move, sync, release or bot.',
  family: 'relational',
  kind: 'transform',
  execution: 'pure_projection',
  inputs: { commits: COMMITS, touches: TOUCHES, renames: RENAMES, ignored_revs: IGNORED_REVS, settings: SETTINGS },
  outputs: { labels: COMMIT_ROLES },
  parameters: {},
});
