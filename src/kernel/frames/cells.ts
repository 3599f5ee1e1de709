// Between a column's declared type and its values.
import { ValueError } from '../core/errors.js';
import type { ColumnType } from '../types/data-types.js';
import { checkFields, type Fields, isInt, isText } from '../types/values.js';
import { type Column, floatColumn, numberColumn, stringColumn, textColumn, withDictionary } from './column.js';

export const holdsStrings = ({ type }: ColumnType) => type === 'text' || type === 'path';

/** The quick test. What fails it goes through `checkRow`, which says what is wrong. */
export function isCell({ type, nullable = false }: ColumnType, cell: unknown): boolean {
  if (cell === null) return nullable;
  if (type === 'int') return isInt(cell);
  if (type === 'float') return Number.isFinite(cell);
  return type === 'bool' ? typeof cell === 'boolean' : isText(cell);
}

/** An operation's rows have no file and line, so the message names the cell. */
export function checkRow(fields: Fields, row: Record<string, unknown>, index: number): Record<string, unknown> {
  try {
    return checkFields(fields, row, [index]);
  } catch (error) {
    if (!(error instanceof ValueError) || error.pointer.length < 2) throw error;
    throw new ValueError(error.pointer, `"${error.pointer[1]}" in row ${index}: ${error.message}`, error.hint);
  }
}

/** A column of cells that have been checked. */
export function columnFromCells(declared: ColumnType, cells: readonly unknown[]): Column {
  if (holdsStrings(declared)) {
    const texts = cells as (string | null)[];
    return declared.dictionary === false ? textColumn(texts) : stringColumn(texts);
  }
  const column = numberColumn(cells.map((cell) => Number(cell ?? Number.NaN)));
  return declared.type === 'float' ? floatColumn(column.values.map(withoutMinusZero)) : column;
}

export const isInfinite = (value: number) => Math.abs(value) === Number.POSITIVE_INFINITY;
export const withoutMinusZero = (value: number) => value + 0;

/** In numbers from elsewhere, a NaN may be the result of 0 / 0, which must not pass for a null. */
function checkedFloats({ values }: Column, name: string): Column {
  const row = values.findIndex((value) => !Number.isFinite(value));
  if (row !== -1) throw new RangeError(`"${name}" holds ${values[row]} in row ${row}, not a finite number`);
  return floatColumn(values.map(withoutMinusZero));
}

/** The same cells, held as their type says. The column has strings just if the type does. */
export function heldAs(declared: ColumnType, column: Column, name: string): Column {
  if (declared.type === 'float') return column.float ? column : checkedFloats(column, name);
  if (declared.dictionary === false) return column.texts ? column : { values: column.values, texts: column.dictionary };
  return column.float ? { values: column.values } : withDictionary(column);
}
