import { createRequire } from 'node:module';
import type Polars from 'nodejs-polars';
import type { DataFrame, LazyDataFrame } from 'nodejs-polars';
import { mapValues } from '../core/json.js';
import { Refusal } from '../types/refusal.js';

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

/**
 * Polars sees only integers: strings go in as their dictionary ids, which order and match as the strings do. A
 * column becomes Int64, unless its values are a `Uint32Array`, which joins faster and whose sums wrap.
 */
export function toPolars(
  columns: Readonly<Record<string, { readonly values: Float64Array | Uint32Array }>>,
): LazyDataFrame {
  const pl = polars();
  const series = Object.entries(columns).map(([name, { values }]) => {
    // The lenient cast turns NaN into null.
    return values instanceof Uint32Array ? pl.Series(name, values) : pl.Series(name, values).cast(pl.Int64, false);
  });
  return pl.DataFrame(series).lazy();
}

export type Collected = Record<string, Float64Array>;

function asNumbers(plan: LazyDataFrame): LazyDataFrame {
  const pl = polars();
  return plan.select(pl.all().cast(pl.Float64).fillNull(pl.lit(Number.NaN)));
}

function read(frame: DataFrame): Collected {
  const series = Object.fromEntries(frame.getColumns().map((column) => [column.name, column]));
  return mapValues(series, (column) => new Float64Array(column.toTypedArray()));
}

/** Runs a plan off the main thread, so that timers and signals stay live. */
export async function collect(plan: LazyDataFrame): Promise<Collected> {
  return read(await asNumbers(plan).collect());
}

/** For the library's pure functions, which are synchronous. */
export function collectSync(plan: LazyDataFrame): Collected {
  return read(asNumbers(plan).collectSync());
}
