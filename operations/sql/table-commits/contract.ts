import { defineOperation } from '../../../src/sdk/index.js';
import { AUTHORS, CLOCK, COMMIT_ROLES, COMMITS } from '../../history/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-commits',
  summary: 'Make the SQL table of commits, each with its authors and role.',
  inputs: { commits: COMMITS, authors: AUTHORS, clock: CLOCK, labels: COMMIT_ROLES },
  outputs: { rows: TABLES.commits },
});
