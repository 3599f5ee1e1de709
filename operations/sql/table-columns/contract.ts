import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { TABLE_MAKER } from '../tables.js';

const COLUMNS = defineRelation({
  id: 'adit.sql.columns',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'Its place in this list.' },
    table_name: { type: 'text' },
    column_name: { type: 'text' },
    type: { type: 'text', doc: 'In SQL.' },
    meaning: { type: 'text' },
  },
  key: ['position'],
});

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-columns',
  summary: 'List the columns of the SQL tables, with what each means.',
  kind: 'retrieve',
  inputs: {},
  outputs: { rows: COLUMNS },
});
