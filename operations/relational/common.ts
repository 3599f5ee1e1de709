// What the general relational operations share.
import {
  type Collected,
  type Column,
  type ColumnType,
  type ColumnTypes,
  comparable,
  defineRelation,
  Frame,
  floatColumn,
  type LazyDataFrame,
  lookUp,
  mapValues,
  numbersToPolars,
  type OrderTerm,
  type Pointer,
  type RelationType,
  ValueError,
} from '../../src/sdk/index.js';

export const RELATIONAL = { revision: 1, family: 'relational', execution: 'pure_projection' } as const;
export const COLUMN_NAMES = { type: 'list', of: { type: 'text' } } as const;

/** Begins with an underscore, as no column can. */
export const ROW = '_row';

export function derivedType(
  columns: ColumnTypes,
  key: readonly string[],
  order: readonly OrderTerm[] = [],
): RelationType {
  return defineRelation({ id: 'adit.derived', revision: 1, columns, key, order });
}

export function columnOf(type: Pick<RelationType, 'columns'>, name: string, at: Pointer): ColumnType {
  return lookUp(type.columns, name, 'column', at);
}

/** The types of these columns, none of which may be named twice. */
export function columnsOf(
  type: Pick<RelationType, 'columns'>,
  names: readonly string[],
  at: Pointer,
): Record<string, ColumnType> {
  const columns: Record<string, ColumnType> = {};
  for (const [index, name] of names.entries())
    keepColumn(columns, name, columnOf(type, name, [...at, index]), [...at, index]);
  return columns;
}

export function addColumn(columns: Record<string, ColumnType>, name: string, type: ColumnType, at: Pointer): void {
  if (!/^[a-z][a-z0-9_]{0,63}$/.test(name)) {
    throw new ValueError(at, `"${name}" cannot name a column`, 'Use lower-case letters, digits and underscores.');
  }
  keepColumn(columns, name, type, at);
}

/** A column that exists may have any name, as one of a query does. */
function keepColumn(columns: Record<string, ColumnType>, name: string, type: ColumnType, at: Pointer): void {
  if (Object.hasOwn(columns, name)) throw new ValueError(at, `there would be two columns "${name}"`, 'Rename one.');
  columns[name] = type;
}

export function demandType(column: ColumnType, name: string, wanted: readonly ColumnType['type'][], at: Pointer): void {
  if (wanted.includes(column.type)) return;
  throw new ValueError(
    at,
    `"${name}" is ${column.type}, and this needs ${wanted.join(' or ')}`,
    'Choose another column.',
  );
}

/** The column that carries row numbers through Polars, so that the rest can be gathered afterwards. */
export function rowNumbers(frame: Frame): { values: Float64Array } {
  return { values: new Float64Array(frame.length).map((_, row) => row) };
}

/** For a plan that sorts or groups by each column, and never compares one with another. */
export function eachToPolars(columns: Readonly<Record<string, Column>>): LazyDataFrame {
  return numbersToPolars(mapValues(columns, (column) => comparable([column])[0]!));
}

/** Gives Polars' numbers their strings back. */
export function frameOf(
  type: RelationType,
  collected: Collected,
  dictionaryOf: (name: string) => readonly string[] | undefined,
): Frame {
  return new Frame(
    type,
    mapValues(type.columns, ({ type }, name) => {
      const values = collected[name]!;
      if (type === 'text' || type === 'path') return { values, dictionary: dictionaryOf(name) };
      return type === 'float' ? floatColumn(values) : { values };
    }),
  );
}
