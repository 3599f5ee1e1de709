import { AditError, collect, type Expr, type Frame, polars, type Run, withDictionary } from '../../../src/sdk/index.js';
import { eachToPolars, frameOf, ROW, rowNumbers } from '../common.js';
import type contract from './contract.js';
import type { Aggregate } from './contract.js';
import { floatSums } from './float-sums.js';

const isFloatSum = ({ op, column }: Aggregate, rows: Frame) => op === 'sum' && rows.columns[column!]!.float;

function toExpression({ op, column = ROW, by }: Aggregate, rows: Frame): Expr {
  const pl = polars();
  const values = pl.col(column);
  if (op === 'count') return values.isNotNull().sum();
  if (op === 'count_distinct') return values.filter(values.isNotNull()).nUnique();
  if (op === 'min' || op === 'max') return values[op]();
  if (op === 'top') return values.filter(pl.col(by!).eq(pl.col(by!).max())).min();
  // How many of the largest it takes to pass half of the sum.
  const majority = () => {
    const largestFirst = values.filter(values.gt(0)).sort(true);
    const before = largestFirst.cumSum().sub(largestFirst);
    return before.add(before).ltEq(largestFirst.sum()).sum();
  };
  const total = op === 'sum' ? values.sum() : majority();
  return rows.type.columns[column]?.nullable
    ? pl.when(values.isNotNull().sum().gt(0)).then(total).otherwise(pl.lit(null))
    : total;
}

/** Polars lets a sum wrap around without a word. */
function checkSum({ op, column }: Aggregate, rows: Frame): void {
  if (op !== 'sum' || rows.columns[column!]!.float) return;
  const bound = rows.columns[column!]!.values.reduce((sum, value) => sum + (Math.abs(value) || 0), 0);
  if (bound > Number.MAX_SAFE_INTEGER)
    throw new AditError(`the sum of "${column}" could pass 2^53`, 'Divide it first.');
}

export const run: Run<typeof contract> = async ({ inputs: { rows }, parameters: { by, aggregates }, outputTypes }) => {
  for (const aggregate of aggregates) checkSum(aggregate, rows);
  const used = [...by, ...aggregates.flatMap((it) => [it.column ?? [], it.by ?? []].flat())];
  const sources = Object.fromEntries(used.map((name) => [name, withDictionary(rows.columns[name]!)]));
  const table = eachToPolars({ ...sources, [ROW]: rowNumbers(rows) });
  // For a sum of floats, Polars only counts each group's rows.
  const columns = aggregates.map((aggregate) =>
    (isFloatSum(aggregate, rows) ? polars().col(ROW).count() : toExpression(aggregate, rows)).alias(aggregate.name),
  );
  const plan =
    by.length > 0
      ? table
          .groupBy([...by])
          .agg(...columns)
          .sort([...by], false, true)
      : table.select(...columns);
  const collected = await collect(plan);
  const sums = aggregates.filter((aggregate) => isFloatSum(aggregate, rows));
  const sorted = sums.length > 0 ? rows.sorted(by.map((column) => ({ column }))) : rows;
  for (const { name, column } of sums) collected[name] = floatSums(sorted, column!, collected[name]!);

  const sourceOf = (name: string) => aggregates.find((aggregate) => aggregate.name === name)?.column ?? name;
  return { outputs: { rows: frameOf(outputTypes.rows, collected, (name) => sources[sourceOf(name)]!.dictionary) } };
};
