import { createRequire } from 'node:module';
import type Polars from 'nodejs-polars';
import type { DataFrame, Expr, LazyDataFrame, Series } from 'nodejs-polars';
import { mapValues } from '../core/json.js';
import { Refusal } from '../types/refusal.js';
import type { Column } from './column.js';

export type { Expr, LazyDataFrame } from 'nodejs-polars';

let loaded: typeof Polars | undefined;

/** Loads Polars on first use. `require` takes half the time of `import`, and keeps callers synchronous. */
export function polars(): typeof Polars {
  try {
    loaded ??= createRequire(import.meta.url)('nodejs-polars') as typeof Polars;
    return loaded;
  } catch {
    throw new Refusal(
      'TOOL_MISSING',
      'The native library of nodejs-polars could not be loaded. Install adit again, with optional dependencies.',
    );
  }
}

/** A `Uint32Array` joins faster, and its sums wrap. */
export type PolarsColumn = Omit<Column, 'values'> & { readonly values: Float64Array | Uint32Array };

/** Int64, unless the column is one of floats or a `Uint32Array`. */
export function numberSeries(name: string, { values, dictionary, texts, float }: PolarsColumn): Series {
  if (dictionary ?? texts)
    throw new TypeError(`"${name}" holds strings, whose ids mean nothing in another column: use comparable()`);
  const pl = polars();
  const series = pl.Series(name, values);
  if (values instanceof Uint32Array) return series;
  // The lenient cast turns NaN into null.
  if (!float) return series.cast(pl.Int64, false);
  const nullForNaN = pl.when(pl.col(name).isNan()).then(pl.lit(null)).otherwise(pl.col(name));
  return pl.DataFrame([series]).select(nullForNaN.alias(name)).getColumn(name);
}

/** A lazy frame of numbers. Strings go through `comparable` first, with every column that they will be compared to. */
export function numbersToPolars(columns: Readonly<Record<string, PolarsColumn>>): LazyDataFrame {
  const series = Object.entries(columns).map(([name, column]) => numberSeries(name, column));
  return polars().DataFrame(series).lazy();
}

/** By column, with NaN for null. */
export type Collected = Record<string, Float64Array>;

/** It is built once, since each step of an expression takes nodejs-polars about as long as a small plan does. */
let allAsNumbers: Expr | undefined;

function asNumbers(plan: LazyDataFrame): LazyDataFrame {
  const pl = polars();
  allAsNumbers ??= pl.all().cast(pl.Float64).fillNull(pl.lit(Number.NaN));
  return plan.select(allAsNumbers);
}

function read(frame: DataFrame): Collected {
  const series = Object.fromEntries(frame.getColumns().map((column) => [column.name, column]));
  return mapValues(series, (column) => new Float64Array(column.toTypedArray()));
}

/**
 * Runs a plan off the main thread, so that timers and signals stay live. A NaN that the plan computes would pass for a
 * null, so one that does arithmetic on floats needs `collectChecked`.
 */
export async function collect(plan: LazyDataFrame): Promise<Collected> {
  return read(await asNumbers(plan).collect());
}

/** For the library's pure functions, which are synchronous. */
export function collectSync(plan: LazyDataFrame): Collected {
  return read(asNumbers(plan).collectSync());
}
