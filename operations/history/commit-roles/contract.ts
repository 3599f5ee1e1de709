import { defineOperation } from '../../../src/sdk/index.js';
import { IGNORED_REVS } from '../../git/index.js';
import { COMMITS, RENAMES, TOUCHES } from '../relations.js';
import { COMMIT_ROLES, SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'commit-roles',
  revision: 1,
  summary: 'Label the commits that are ignored, bulk, move, release or bot.',
  family: 'relational',
  kind: 'transform',
  execution: 'pure_projection',
  inputs: { commits: COMMITS, touches: TOUCHES, renames: RENAMES, ignored_revs: IGNORED_REVS, settings: SETTINGS },
  outputs: { labels: COMMIT_ROLES },
  parameters: {},
});
