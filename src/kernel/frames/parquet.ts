import { polars } from './polars.js';

/** An Arrow file's rows as Parquet, with strings as plain strings. */
export function toParquet(arrowFile: Uint8Array, stringColumns: readonly string[]): Uint8Array {
  const pl = polars();
  const frame = pl.readIPC(Buffer.from(arrowFile));
  const plain = stringColumns.map((name) => pl.col(name).cast(pl.Utf8));
  return frame.withColumns(...plain).writeParquet({ compression: 'snappy' });
}
