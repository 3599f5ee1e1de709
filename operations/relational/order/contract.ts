import { ANY_RELATION, defineOperation } from '../../../src/sdk/index.js';
import { columnsOf, derivedType, RELATIONAL } from '../common.js';

const TERM = {
  type: 'record',
  fields: { column: { type: 'text' }, descending: { type: 'bool', optional: true } },
} as const;

export default defineOperation({
  ...RELATIONAL,
  id: 'order',
  summary: 'Sort rows. Ties go by the key and then the other columns; nulls come last.',
  stable: true,
  kind: 'order',
  tools: ['polars'],
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION },
  parameters: { by: { type: 'list', of: TERM, min: 1, doc: 'Terms, each {column, descending}.' } },
  infer({ parameters: { by }, inputs: { rows } }) {
    columnsOf(
      rows,
      by.map(({ column }) => column),
      ['by'],
    );
    return { rows: derivedType(rows.columns, rows.key, by) };
  },
});
