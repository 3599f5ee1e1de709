import { collect, comparable, numbersToPolars, type Run, totalOrder } from '../../../src/sdk/index.js';
import { ROW, rowNumbers } from '../common.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { rows }, outputTypes }) => {
  const terms = totalOrder(outputTypes.rows);
  // Polars would need a dictionary of all the text, where this reads it only to settle a tie.
  if (terms.some(({ column }) => rows.columns[column]!.texts)) return { outputs: { rows: rows.sorted(terms) } };
  // This Polars takes one direction for all columns, so a descending one is negated.
  const keys = terms.map(({ column, descending }) => {
    const { values, float } = comparable([rows.columns[column]!])[0]!;
    return [column, { values: descending ? values.map((value) => -value) : values, float }] as const;
  });
  const table = numbersToPolars({ ...Object.fromEntries(keys), [ROW]: rowNumbers(rows) });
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
