import {
  type Column,
  collect,
  comparable,
  type Expr,
  type Frame,
  globMatcher,
  numberColumn,
  numbersToPolars,
  polars,
  type Run,
  readable,
  stringColumn,
  stringsOf,
} from '../../../src/sdk/index.js';
import { ROW, rowNumbers } from '../common.js';
import type contract from './contract.js';
import type { COMPARISONS, Condition } from './contract.js';

const OPERATORS = {
  equal: 'eq',
  not_equal: 'neq',
  above: 'gt',
  below: 'lt',
  at_least: 'gtEq',
  at_most: 'ltEq',
} as const satisfies Record<(typeof COMPARISONS)[number], string>;

/** 1 where the test holds, 0 where it does not, and null for a null. A string is tested once, however many rows have it. */
function tested(column: Column, test: (cell: string | number) => boolean): Column {
  const passes = stringsOf(column)?.map(test);
  return numberColumn(
    column.values.map((value) => (Number.isNaN(value) ? value : Number(passes ? passes[value] : test(value)))),
  );
}

function cellTest({ is, value, values = [value!] }: Condition, column: Column): (cell: string | number) => boolean {
  if (is === 'containing') return (cell) => values.some((part) => readable(String(cell)).includes(String(part)));
  if (is === 'like' || is === 'not_like') return globMatcher(values.map(String)) as (cell: unknown) => boolean;
  const members = new Set(values.map((member) => (stringsOf(column) ? member : Number(member))));
  return (cell) => members.has(cell);
}

/** `use` hands a column to Polars, and gives the expression for it. */
function toExpression(condition: Condition, rows: Frame, use: (column: Column) => Expr): Expr {
  const { is, value, other } = condition;
  const column = rows.columns[condition.column]!;
  // These two tests read no string, so the strings need no common order.
  const onlyNulls = { values: column.values, float: column.float };
  if (is === 'missing') return use(onlyNulls).isNull();
  if (is === 'present') return use(onlyNulls).isNotNull();
  if (!(is in OPERATORS)) return use(tested(column, cellTest(condition, column))).eq(is.startsWith('not_') ? 0 : 1);

  const operator = OPERATORS[is as keyof typeof OPERATORS];
  const against = other === undefined ? undefined : rows.columns[other]!;
  if (!stringsOf(column)) return use(column)[operator](against ? use(against) : Number(value));
  const [left, right] = comparable([column, against ?? stringColumn([String(value)])]);
  return use(left!)[operator](against ? use(right!) : right!.values[0]!);
}

export const run: Run<typeof contract> = async ({ inputs: { rows }, parameters }) => {
  const pl = polars();
  const columns: Record<string, Column> = { [ROW]: rowNumbers(rows) };
  const use = (column: Column) => {
    const name = `c${Object.keys(columns).length}`;
    columns[name] = column;
    return pl.col(name);
  };
  const predicate = parameters.where
    .map((condition) => toExpression(condition, rows, use))
    .reduce((all, next) => (parameters.match === 'all' ? all.and(next) : all.or(next)));
  const kept = await collect(numbersToPolars(columns).filter(predicate).select(ROW));
  return { outputs: { rows: rows.take(kept[ROW]!) } };
};
