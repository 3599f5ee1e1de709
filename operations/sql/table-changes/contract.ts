import { defineOperation } from '../../../src/sdk/index.js';
import { COMMITS, LINES, RENAMES, TOUCHES } from '../../history/index.js';
import { TABLE_MAKER, TABLES } from '../tables.js';

export default defineOperation({
  ...TABLE_MAKER,
  id: 'table-changes',
  summary: "Make the SQL table of each commit's files, under today's names, with their lines.",
  inputs: { commits: COMMITS, touches: TOUCHES, lines: LINES, renames: RENAMES },
  outputs: { rows: TABLES.changes },
});
