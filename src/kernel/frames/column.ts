import { sortPaths } from '../core/paths.js';

/**
 * Every column is numbers, so one sort, one gather and one bridge to Polars serve all types. A null is NaN, a
 * boolean is 0 or 1, and a string is its index in a dictionary sorted by bytes: ids order as their strings do.
 */
export interface Column {
  readonly values: Float64Array;
  readonly dictionary?: readonly string[];
  /** In place of a dictionary: strings in any order, which may repeat. Their indexes say nothing of equality or order. */
  readonly texts?: readonly string[];
  /** The values are floats, and each NaN is known to stand for a null. */
  readonly float?: true;
}

/** The strings that a column's values index, if it is a column of strings. */
export const stringsOf = (column: Column) => column.dictionary ?? column.texts;

export function numberColumn(values: ArrayLike<number>): Column {
  return { values: values instanceof Float64Array ? values : Float64Array.from(values) };
}

/** Floats with NaN for null. Only for values in which no arithmetic can have left a NaN. */
export function floatColumn(values: Float64Array): Column {
  return { values, float: true };
}

/** Strings as they come, with no dictionary. */
export function textColumn(cells: readonly (string | null)[]): Column {
  return {
    values: Float64Array.from(cells, (text, row) => (text === null ? Number.NaN : row)),
    texts: cells.map((text) => text ?? ''),
  };
}

/** Replaces each id by `to[id]`; a null stays null. */
export function remap(ids: ArrayLike<number>, to: ArrayLike<number>): Float64Array {
  // With one kind of array, the loop is compiled once, and not again for each kind that it meets.
  const values = new Float64Array(ids);
  const table = to instanceof Float64Array ? to : new Float64Array(to);
  for (let row = 0; row < values.length; row++) {
    const id = values[row]!;
    if (!Number.isNaN(id)) values[row] = table[id | 0]!;
  }
  return values;
}

/** A string column from indexes into distinct strings, which may be in any order. */
export function dictionaryColumn(ids: ArrayLike<number>, strings: readonly string[]): Column {
  const dictionary = sortPaths([...strings]);
  const ranks = new Map<string, number>();
  for (let rank = 0; rank < dictionary.length; rank++) ranks.set(dictionary[rank]!, rank);
  return {
    values: remap(
      ids,
      strings.map((text) => ranks.get(text)!),
    ),
    dictionary,
  };
}

export function stringColumn(texts: readonly (string | null)[]): Column {
  const ids = new Map<string, number>();
  const rows = new Float64Array(texts.length);
  for (let row = 0; row < rows.length; row++) {
    const text = texts[row] ?? null;
    const id = text === null ? Number.NaN : ids.get(text);
    rows[row] = id ?? ids.size;
    if (id === undefined) ids.set(text!, ids.size);
  }
  const dictionary = sortPaths([...ids.keys()]);
  const ranks = new Float64Array(dictionary.length);
  for (let rank = 0; rank < ranks.length; rank++) ranks[ids.get(dictionary[rank]!)!] = rank;
  return { values: remap(rows, ranks), dictionary };
}

/** `stringColumn` for distinct ids in lower-case hex. Sorting their first digits as numbers is several times faster. */
export function idColumn(ids: readonly string[]): Column {
  const keys = new Float64Array(ids.length);
  for (let row = 0; row < keys.length; row++)
    keys[row] = Number.parseInt(ids[row]!.slice(0, 7), 16) * keys.length + row;
  // The engine's sort finds them nearly in order, and has only ids that start alike to settle.
  const rows = Array.from(keys.sort(), (key) => key % keys.length).sort((a, b) => (ids[a]! < ids[b]! ? -1 : 1));
  const values = new Float64Array(ids.length);
  for (let rank = 0; rank < rows.length; rank++) values[rows[rank]!] = rank;
  return { values, dictionary: rows.map((row) => ids[row]!) };
}

/** The rows at these indexes; a NaN index gives a null. */
export function gather(column: Column, rows: ArrayLike<number>): Column {
  return { ...column, values: remap(rows, column.values) };
}

/** Applies `change` once per distinct string. */
export function mapStrings(column: Column, change: (text: string) => string | null): Column {
  return gather(stringColumn(stringsOf(column)!.map(change)), column.values);
}

/** The same columns of strings over one dictionary, so that their ids can be compared with each other. */
export function shareDictionary(columns: readonly Column[]): Column[] {
  if (columns.every(({ dictionary }) => dictionary && dictionary === columns[0]!.dictionary)) return [...columns];
  const all = stringColumn(columns.flatMap((column) => stringsOf(column)!));
  let start = 0;
  return columns.map((column) => {
    const to = all.values.subarray(start);
    start += stringsOf(column)!.length;
    return { values: remap(column.values, to), dictionary: all.dictionary };
  });
}

/** The same column, with a dictionary if it is text that has none. Equal cells then have equal values. */
export function withDictionary(column: Column): Column {
  return column.texts ? shareDictionary([column])[0]! : column;
}

/** Columns of one type as plain numbers, which match and order as their cells do, within a column and across them. */
export function comparable(columns: readonly Column[]): Column[] {
  if (!columns.some(stringsOf)) return [...columns];
  return shareDictionary(columns).map(({ values }) => ({ values }));
}

/** 1 for each id that a row has. Undefined, as soon as that is known, if every one has a row. */
function usedIds(values: Float64Array, ids: number): Uint32Array | undefined {
  const used = new Uint32Array(ids);
  let unseen = ids;
  for (let row = 0; row < values.length && unseen > 0; row++) {
    const id = values[row]!;
    if (id >= 0 && used[id | 0] === 0) {
      used[id | 0] = 1;
      unseen--;
    }
  }
  return unseen > 0 ? used : undefined;
}

/** Drops the strings that no row uses, so that equal rows have equal buffers. */
export function compact(column: Column): Column {
  const ranks = column.dictionary && usedIds(column.values, column.dictionary.length);
  if (!ranks) return column;
  const dictionary = column.dictionary!.filter((_, id) => ranks[id] === 1);
  let next = 0;
  for (let id = 0; id < ranks.length; id++) if (ranks[id] === 1) ranks[id] = next++;
  return { values: remap(column.values, ranks), dictionary };
}

/** Each row's string, for a column of strings. */
export function cellsOfText(column: Column): (string | null)[] {
  const strings = stringsOf(column)!;
  return Array.from(column.values, (id) => strings[id] ?? null);
}

/** The rows of one column after those of another. */
export function concatenate(columns: readonly Column[]): Column {
  if (columns[0]?.texts) return textColumn(columns.flatMap(cellsOfText));
  const parts = columns[0]?.dictionary ? shareDictionary(columns) : columns;
  const values = new Float64Array(parts.reduce((rows, part) => rows + part.values.length, 0));
  let start = 0;
  for (const part of parts) {
    values.set(part.values, start);
    start += part.values.length;
  }
  return { ...parts[0], values };
}
