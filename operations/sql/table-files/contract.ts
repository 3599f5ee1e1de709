import { defineOperation } from '../../../src/sdk/index.js';
import { PATH_ROLES } from '../../history/index.js';
import { SIZES } from '../../source/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-files',
  summary: 'Make the SQL table of files, each with its role and lines.',
  inputs: { roles: PATH_ROLES, sizes: SIZES },
  outputs: { rows: TABLES.files },
});
