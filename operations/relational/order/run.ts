import { collect, type Run, toPolars, totalOrder } from '../../../src/sdk/index.js';
import { ROW, rowNumbers } from '../common.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { rows }, outputTypes }) => {
  // This Polars takes one direction for all columns, so a descending one is negated.
  const keys = totalOrder(outputTypes.rows).map(({ column, descending }) => {
    const { values } = rows.columns[column]!;
    return [column, { values: descending ? values.map((value) => -value) : values }] as const;
  });
  const table = toPolars({ ...Object.fromEntries(keys), [ROW]: rowNumbers(rows) });
  const sorted = await collect(
    table
      .sort(
        keys.map(([column]) => column),
        false,
        true,
      )
      .select(ROW),
  );
  return { outputs: { rows: rows.take(sorted[ROW]!) } };
};
