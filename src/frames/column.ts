import { sortPaths } from '../core/paths.js';

/**
 * Every column is numbers, so one sort, one gather and one bridge to Polars serve all types. A null is NaN, a
 * boolean is 0 or 1, and a string is its index in a dictionary sorted by bytes: ids order as their strings do.
 */
export interface Column {
  readonly values: Float64Array;
  readonly dictionary?: readonly string[];
}

export function numberColumn(values: ArrayLike<number>): Column {
  return { values: values instanceof Float64Array ? values : Float64Array.from(values) };
}

/** Replaces each id by `to[id]`; a null stays null. */
export function remap(ids: ArrayLike<number>, to: ArrayLike<number>): Float64Array {
  const values = new Float64Array(ids.length);
  for (let row = 0; row < values.length; row++) {
    const id = ids[row]!;
    values[row] = Number.isNaN(id) ? id : to[id]!;
  }
  return values;
}

/** Collects a string column one row at a time, holding each distinct string once. */
export class StringColumnBuilder {
  readonly #ids = new Map<string, number>();
  readonly #rows: number[] = [];

  push(text: string | null): void {
    let id = text === null ? Number.NaN : this.#ids.get(text);
    if (id === undefined) {
      id = this.#ids.size;
      this.#ids.set(text!, id);
    }
    this.#rows.push(id);
  }

  finish(): Column {
    const dictionary = sortPaths([...this.#ids.keys()]);
    const ranks = new Uint32Array(dictionary.length);
    for (let rank = 0; rank < ranks.length; rank++) ranks[this.#ids.get(dictionary[rank]!)!] = rank;
    return { values: remap(this.#rows, ranks), dictionary };
  }
}

export function stringColumn(texts: Iterable<string | null>): Column {
  const builder = new StringColumnBuilder();
  for (const text of texts) builder.push(text);
  return builder.finish();
}

/** The rows at these indexes; a NaN index gives a null. */
export function gather(column: Column, rows: ArrayLike<number>): Column {
  return { ...column, values: remap(rows, column.values) };
}

/** Applies `change` once per distinct string. */
export function mapStrings(column: Column, change: (text: string) => string | null): Column {
  return gather(stringColumn(column.dictionary!.map(change)), column.values);
}

/** The same columns over one dictionary, so that their ids can be compared with each other. */
export function shareDictionary(columns: readonly Column[]): Column[] {
  if (columns.every((column) => column.dictionary === columns[0]!.dictionary)) return [...columns];
  const all = stringColumn(columns.flatMap((column) => column.dictionary!));
  let start = 0;
  return columns.map(({ values, dictionary }) => {
    const to = all.values.subarray(start);
    start += dictionary!.length;
    return { values: remap(values, to), dictionary: all.dictionary };
  });
}

/** Drops the strings that no row uses, so that equal rows have equal buffers. */
export function compact(column: Column): Column {
  if (!column.dictionary) return column;
  const ranks = new Uint32Array(column.dictionary.length);
  const { values } = column;
  for (let row = 0; row < values.length; row++) if (!Number.isNaN(values[row])) ranks[values[row]!] = 1;
  const dictionary = column.dictionary.filter((_, id) => ranks[id] === 1);
  if (dictionary.length === ranks.length) return column;
  let next = 0;
  for (let id = 0; id < ranks.length; id++) if (ranks[id] === 1) ranks[id] = next++;
  return { values: remap(values, ranks), dictionary };
}
