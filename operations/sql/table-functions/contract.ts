import { defineOperation } from '../../../src/sdk/index.js';
import { FUNCTION_TOUCHES, FUNCTIONS } from '../../functions/index.js';
import { AUTHORS, COMMITS, PATH_ROLES } from '../../history/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-functions',
  summary: 'Make the SQL table of functions, with all the commits and people that changed each.',
  inputs: { functions: FUNCTIONS, touches: FUNCTION_TOUCHES, commits: COMMITS, authors: AUTHORS, roles: PATH_ROLES },
  outputs: { rows: TABLES.functions },
});
