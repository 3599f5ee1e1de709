import { AditError, collect, type Expr, type Frame, polars, type Run, toPolars } from '../../src/sdk/index.js';
import { frameOf, ROW, rowNumbers } from '../shared/relational.js';
import type contract from './contract.js';
import type { Aggregate } from './contract.js';

function toExpression({ op, column = ROW }: Aggregate): Expr {
  const values = polars().col(column);
  if (op === 'count_distinct') return values.filter(values.isNotNull()).nUnique();
  return op === 'count' ? values.isNotNull().sum() : values[op]();
}

/** Polars lets a sum wrap around without a word. */
function checkSum({ op, column }: Aggregate, rows: Frame): void {
  if (op !== 'sum') return;
  const bound = rows.columns[column!]!.values.reduce((sum, value) => sum + (Math.abs(value) || 0), 0);
  if (bound > Number.MAX_SAFE_INTEGER)
    throw new AditError(`the sum of "${column}" could pass 2^53`, 'Divide it first.');
}

export const run: Run<typeof contract> = async ({ inputs: { rows }, parameters: { by, aggregates }, outputTypes }) => {
  for (const aggregate of aggregates) checkSum(aggregate, rows);
  const table = toPolars({ ...rows.columns, [ROW]: rowNumbers(rows) });
  const columns = aggregates.map((aggregate) => toExpression(aggregate).alias(aggregate.name));
  const plan =
    by.length > 0
      ? table
          .groupBy([...by])
          .agg(...columns)
          .sort([...by], false, true)
      : table.select(...columns);
  const sourceOf = (name: string) => aggregates.find((aggregate) => aggregate.name === name)?.column ?? name;
  return {
    outputs: {
      rows: frameOf(outputTypes.rows, await collect(plan), (name) => rows.columns[sourceOf(name)]!.dictionary),
    },
  };
};
