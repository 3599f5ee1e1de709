import { defineOperation } from '../../../src/sdk/index.js';
import { CHANGES, PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { COMMITS } from '../relations.js';
import { COMMIT_ROLES, SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'git-edit-roles',
  revision: 1,
  summary: "Add the roles that only a commit's edits show: copy, for a cherry-pick, and sweep.",
  family: 'source',
  kind: 'align',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    commits: COMMITS,
    changes: CHANGES,
    labels: COMMIT_ROLES,
    settings: SETTINGS,
  },
  outputs: { labels: COMMIT_ROLES },
  parameters: {},
});
