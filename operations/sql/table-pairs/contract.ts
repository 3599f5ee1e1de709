import { defineOperation } from '../../../src/sdk/index.js';
import { COMMIT_ROLES, PATH_ROLES, TOUCHES } from '../../history/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-pairs',
  summary: "Make the SQL table of today's files that changed together, with the commits that they share.",
  inputs: { touches: TOUCHES, labels: COMMIT_ROLES, roles: PATH_ROLES },
  outputs: { rows: TABLES.pairs },
});
