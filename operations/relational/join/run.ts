import {
  type Column,
  collect,
  comparable,
  Frame,
  gather,
  grouped,
  type LazyDataFrame,
  numbersToPolars,
  overLimit,
  polars,
  type Run,
} from '../../../src/sdk/index.js';
import { rowNumbers } from '../common.js';
import { addedColumns } from './columns.js';
import type contract from './contract.js';

/** Small inputs can have a large join, which takes over a second to sort and seal. */
const MOST_ROWS_INLINE = 500_000;

/** Counts each key's rows on both sides, which costs no more than the inputs however large the join would be. */
async function joinedSize(
  left: LazyDataFrame,
  right: LazyDataFrame,
  on: string[],
  how: 'inner' | 'left',
): Promise<number> {
  const counts = (side: LazyDataFrame, row: string) => side.groupBy(on).agg(polars().col(row).count());
  const { left: lefts, right: rights } = await collect(
    counts(left, 'left').join(counts(right, 'right'), { on, how }).select('left', 'right'),
  );
  return lefts!.reduce((rows, count, key) => rows + count * (rights![key] || 1), 0);
}

const isUniqueOn = ({ type: { key } }: Frame, names: readonly string[]) =>
  key.length > 0 && key.every((name) => names.includes(name));

/** The most rows that a join can have, going by its sides' lengths and keys alone. */
function mostRows(left: Frame, leftOn: readonly string[], right: Frame, rightOn: readonly string[]): number {
  if (isUniqueOn(right, rightOn)) return left.length;
  return isUniqueOn(left, leftOn) ? left.length + right.length : left.length * Math.max(1, right.length);
}

export const run: Run<typeof contract> = async ({
  inputs: { left, right },
  parameters,
  outputTypes,
  limits,
  workers,
}) => {
  const { how, suffix, right_on: rightOn = parameters.on } = parameters;
  const keys = parameters.on.map((name, index) => comparable([left.columns[name]!, right.columns[rightOn[index]!]!]));
  const on = keys.map((_, index) => `key${index}`);
  const keyColumns = (side: number) => Object.fromEntries(keys.map((pair, index) => [on[index], pair[side]!]));
  const lefts = numbersToPolars({ ...keyColumns(0), left: rowNumbers(left) });
  const rights = numbersToPolars({ ...keyColumns(1), right: rowNumbers(right) });

  if (how === 'semi' || how === 'anti') {
    const kept = await collect(lefts.join(rights, { on, how }).select('left').sort('left'));
    return { outputs: { rows: left.take(kept.left!) } };
  }
  const most = mostRows(left, parameters.on, right, rightOn);
  const size = most <= Math.min(limits.max_rows, MOST_ROWS_INLINE) ? most : await joinedSize(lefts, rights, on, how);
  if (size > limits.max_rows) {
    const detail = `The join would have ${grouped(size)} rows, and max_rows is ${grouped(limits.max_rows)}.`;
    throw overLimit('max_rows', `${detail} Filter its inputs, or join on more columns.`, size - limits.max_rows);
  }
  if (size > MOST_ROWS_INLINE) workers.moveToWorker();
  const pairs = await collect(lefts.join(rights, { on, how }).select('left', 'right').sort(['left', 'right']));
  const columns: Record<string, Column> = { ...left.take(pairs.left!).columns };
  for (const [name, as] of addedColumns(left.type, right.type, rightOn, suffix))
    columns[as] = gather(right.columns[name]!, pairs.right!);
  return { outputs: { rows: new Frame(outputTypes.rows, columns) } };
};
