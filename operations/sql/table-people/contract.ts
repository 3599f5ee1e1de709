import { defineOperation } from '../../../src/sdk/index.js';
import { AUTHORS, IDENTITIES } from '../../history/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-people',
  summary: 'Make the SQL table of people and bots, with what each wrote and when.',
  inputs: { identities: IDENTITIES, authors: AUTHORS },
  outputs: { rows: TABLES.people },
});
