import { polars } from './polars.js';

/** An Arrow file's rows as Parquet, with strings as plain strings. */
export function toParquet(arrowFile: Uint8Array, stringColumns: readonly string[]): Uint8Array {
  const pl = polars();
  const frame = pl.readIPC(Buffer.from(arrowFile));
  // Not by `pl.col`, which takes a name such as "*" for a pattern.
  const plain = frame.getColumns().map((it) => (stringColumns.includes(it.name) ? it.cast(pl.Utf8) : it));
  return pl.DataFrame(plain).writeParquet({ compression: 'snappy' });
}
