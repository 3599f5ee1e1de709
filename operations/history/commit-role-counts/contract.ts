import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { COMMIT_ROLES } from '../roles.js';

const COUNTS = defineRelation({
  id: 'adit.roles.commit-counts',
  revision: 1,
  columns: { role: { type: 'text' }, why: { type: 'text' }, commits: { type: 'int' } },
  key: ['role', 'why'],
});

export default defineOperation({
  id: 'commit-role-counts',
  revision: 1,
  summary: 'Count the commits that each rule labelled. Copies count together, though each reason names an original.',
  family: 'relational',
  kind: 'group',
  execution: 'pure_projection',
  inputs: { labels: COMMIT_ROLES },
  outputs: { counts: COUNTS },
  parameters: {},
});
