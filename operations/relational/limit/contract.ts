import { ANY_RELATION, defineOperation, defineRecord, ValueError } from '../../../src/sdk/index.js';
import { COLUMN_NAMES, columnsOf, RELATIONAL } from '../common.js';

const RECEIPT = defineRecord({
  id: 'adit.limit.receipt',
  revision: 1,
  fields: { rows_before: { type: 'int' }, rows_kept: { type: 'int' }, rows_left_out: { type: 'int' } },
});

export default defineOperation({
  ...RELATIONAL,
  id: 'limit',
  summary: 'Keep the first rows. This is a declared rule: the rest go in a receipt, and the result stays complete.',
  stable: true,
  kind: 'select',
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION, receipt: RECEIPT },
  cuts: [{ ports: ['rows'], by: 'count', receipt: 'receipt', before: 'rows_before' }],
  parameters: {
    count: { type: 'count_or_all', doc: 'How many rows to keep.' },
    per: { ...COLUMN_NAMES, default: [], doc: 'Keep that many for each value of these columns.' },
  },
  infer({ parameters, inputs: { rows } }) {
    columnsOf(rows, parameters.per, ['per']);
    if (rows.order.length === 0) {
      const hint = 'Put an "order" node before it, and keep the columns that it sorts by until after the limit.';
      throw new ValueError([], 'these rows have no order, so none of them is first', hint);
    }
    return { rows };
  },
});
