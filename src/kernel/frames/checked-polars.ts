// The bridge to Polars that users' operations get. It takes any column and checks any plan, which costs some
// milliseconds and needs Arrow, so built-in operations use polars.ts.
import type { DataType, LazyDataFrame, Series } from 'nodejs-polars';
import { messageOf } from '../core/errors.js';
import { writeStrings } from './arrow.js';
import { isInfinite } from './cells.js';
import type { Column } from './column.js';
import { pack } from './layout.js';
import { type Collected, collect, numberSeries, type PolarsColumn, polars } from './polars.js';

/** nodejs-polars cannot make an Enum, but it reads one from an Arrow field that lists the values under this key. */
const ENUM_VALUES = '_PL_ENUM_VALUES2';

function stringSeries(name: string, column: Column): Series {
  const values = column.dictionary?.map((text) => `${Buffer.byteLength(text)};${text}`).join('');
  const metadata = new Map(values === undefined ? [] : [[ENUM_VALUES, values]]);
  const buffers = pack(column, { type: 'text', nullable: true }, name);
  const file = writeStrings(name, column.values.length, buffers, metadata);
  return polars().readIPC(Buffer.from(file)).getColumn(name);
}

/**
 * A lazy frame of any columns. One with a dictionary becomes an Enum, which Polars refuses to compare with an Enum of
 * other strings. Text with no dictionary becomes strings.
 */
export function toPolars(columns: Readonly<Record<string, PolarsColumn>>): LazyDataFrame {
  const series = Object.entries(columns).map(([name, column]) =>
    (column.dictionary ?? column.texts) ? stringSeries(name, column as Column) : numberSeries(name, column),
  );
  return polars().DataFrame(series).lazy();
}

/** Selects by type, since this Polars panics if it is asked for the type of an Enum. */
const namesOfType = (plan: LazyDataFrame, type: DataType) => plan.select(polars().col(type)).columns;

async function collectFinite(plan: LazyDataFrame): Promise<Collected> {
  const pl = polars();
  const [text] = namesOfType(plan, pl.String);
  if (text) throw new TypeError(`"${text}" is text with no dictionary, and collect gives numbers: leave it out`);
  const floats = [...namesOfType(plan, pl.Float64), ...namesOfType(plan, pl.Float32)];
  // NaN is about to stand for null, so one that was computed becomes an infinity. An Enum casts only to integers.
  const columns = plan.columns.map((name) =>
    (floats.includes(name) ? pl.col(name).fillNan(Number.POSITIVE_INFINITY) : pl.col(name).cast(pl.Int64)).alias(name),
  );
  const collected = await collect(plan.select(...columns));
  const broken = floats.find((name) => collected[name]!.some(isInfinite));
  if (broken) throw new RangeError(`"${broken}" holds NaN or Infinity, not a finite number`);
  return collected;
}

/** Runs a plan. It gives strings as their ids, and NaN only for a null. */
export function collectChecked(plan: LazyDataFrame): Promise<Collected> {
  return collectFinite(plan).catch((cause) => {
    if (!/Enum mismatch|enum on left does not match .*enum on right/.test(messageOf(cause))) throw cause;
    throw new TypeError('its plan compares the ids of two dictionaries: cast both columns to Utf8 first', { cause });
  });
}
