import { omission, type Run } from '../../../src/sdk/index.js';
import { ask } from '../query/ask.js';
import { checkStated, foundType, frameOf } from '../query/result.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, parameters, outputTypes, limits, providers, workers }) => {
  // Nothing is known of a query's cost, and only a worker can be ended at any point.
  workers.moveToWorker();
  const query = parameters.query ?? parameters.otherwise ?? '';
  const { max_rows, max_bytes } = limits;
  const { columns, rows, isOrdered } = await providers.duckdb.withDatabase(max_bytes, (database) =>
    ask(database, query, inputs, max_rows + 1),
  );
  const isCut = rows.length > max_rows;
  if (isCut) rows.pop();

  const found = foundType(columns, rows);
  if (parameters.columns) checkStated(outputTypes.rows, found, rows);
  const frame = frameOf(parameters.columns ? outputTypes.rows : found, rows);
  return {
    outputs: { rows: isOrdered ? frame : frame.sorted() },
    omissions: isCut ? [omission('row_limit', `Rows past max_rows (${max_rows})`, { subject: 'rows' })] : [],
  };
};
