import { Frame, type Run, totalOrder } from '../../../src/sdk/index.js';
import { rowNumbers } from '../common.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({
  inputs: { rows },
  parameters: { most, descending, source },
  outputTypes,
}) => {
  const own = (rows.type.sequence ? [] : totalOrder(rows.type)).filter(({ column }) => column !== descending);
  const order = descending === undefined ? own : [{ column: descending, descending: true }, ...own];
  const shown = rows.sorted(order).head(most);
  return {
    outputs: {
      rows: new Frame(outputTypes.rows, { ...shown.columns, _rank: rowNumbers(shown) }),
      projection: {
        source: source ?? null,
        ordering: order.map((term) => (term.descending ? '-' : '') + term.column),
        most,
        rows: rows.length,
        rows_shown: shown.length,
        rows_left_out: rows.length - shown.length,
        columns_left_out: Object.keys(rows.type.columns).filter((name) => !(name in outputTypes.rows.columns)),
      },
    },
  };
};
