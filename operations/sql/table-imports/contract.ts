import { defineOperation } from '../../../src/sdk/index.js';
import { IMPORTS } from '../../source/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-imports',
  summary: 'Make the SQL table of imports.',
  inputs: { imports: IMPORTS },
  outputs: { rows: TABLES.imports },
});
