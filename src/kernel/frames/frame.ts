import { mapValues, type Scalar } from '../core/json.js';
import { type ColumnType, type OrderTerm, type RelationType, type RowOf, totalOrder } from '../types/data-types.js';
import { checkFields, isInt, isText } from '../types/values.js';
import { type Column, gather, numberColumn, stringColumn } from './column.js';

type Name<R extends RelationType> = keyof R['columns'] & string;
export type Columns<R extends RelationType> = { readonly [K in keyof R['columns']]: Column };

/** The quick test. What fails it goes through `checkFields`, which says what is wrong. */
function isCell({ type, nullable = false }: ColumnType, cell: unknown): boolean {
  if (cell === null) return nullable;
  return type === 'int' ? isInt(cell) : type === 'bool' ? typeof cell === 'boolean' : isText(cell);
}

/** The rows of a relation, held by column. It never changes. */
export class Frame<R extends RelationType = RelationType> {
  readonly type: R;
  readonly columns: Columns<R>;
  readonly length: number;

  constructor(type: R, columns: Columns<R>) {
    const given: Readonly<Record<string, Column | undefined>> = columns;
    this.type = type;
    this.length = given[Object.keys(type.columns)[0]!]?.values.length ?? 0;
    this.columns = mapValues(type.columns, (declared, name) => {
      const column = given[name];
      const isString = declared.type === 'text' || declared.type === 'path';
      if (column?.values.length === this.length && isString === Boolean(column.dictionary)) return column;
      throw new TypeError(`${type.id} needs a ${declared.type} column "${name}" of ${this.length} rows`);
    }) as Columns<R>;
  }

  /** Checks every cell. For many rows, build columns instead. */
  static fromRows<R extends RelationType>(type: R, rows: readonly RowOf<R>[]): Frame<R> {
    const declared = Object.entries(type.columns);
    const fits = (row: Record<string, unknown>) =>
      Object.keys(row).length === declared.length && declared.every(([name, column]) => isCell(column, row[name]));
    const checked = rows.map((row, index) => (fits(row) ? row : checkFields(type.columns, row, [index])));
    const columns = mapValues(type.columns, (declared, name) => {
      const cells = checked.map((row) => row[name]);
      if (declared.type === 'text' || declared.type === 'path') return stringColumn(cells as (string | null)[]);
      return numberColumn(cells.map((cell) => Number(cell ?? Number.NaN)));
    });
    return new Frame(type, columns as Columns<R>);
  }

  cell(name: Name<R>, row: number): Scalar {
    const { values, dictionary } = this.columns[name];
    const value = values[row]!;
    if (Number.isNaN(value)) return null;
    if (dictionary) return dictionary[value]!;
    return this.type.columns[name]!.type === 'bool' ? value === 1 : value;
  }

  row(index: number): RowOf<R> {
    const row: Record<string, Scalar> = {};
    for (const name in this.type.columns) row[name] = this.cell(name, index);
    return row as RowOf<R>;
  }

  rows(): RowOf<R>[] {
    return Array.from({ length: this.length }, (_, index) => this.row(index));
  }

  take(rows: ArrayLike<number>): Frame<R> {
    return new Frame(
      this.type,
      mapValues<Column, Column>(this.columns, (column) => gather(column, rows)) as Columns<R>,
    );
  }

  filter(keep: (row: number) => boolean): Frame<R> {
    const rows: number[] = [];
    for (let row = 0; row < this.length; row++) if (keep(row)) rows.push(row);
    return rows.length === this.length ? this : this.take(rows);
  }

  head(count: number): Frame<R> {
    return this.filter((row) => row < count);
  }

  /** A frame that shares no memory with this one. */
  copy(): Frame<R> {
    const copies = mapValues<Column, Column>(this.columns, ({ values, dictionary }) => ({
      values: values.slice(),
      dictionary: dictionary?.slice(),
    }));
    return new Frame(this.type, copies as Columns<R>);
  }

  /** The same rows under another type, whose columns this frame has. */
  as<T extends RelationType>(type: T): Frame<T> {
    return new Frame(type, this.columns as Columns<RelationType> as Columns<T>);
  }

  /** Compares two rows by index. Nulls come last in either direction. */
  #comparator(terms: readonly OrderTerm[]): (left: number, right: number) => number {
    const columns = terms.map(({ column }) => this.columns[column]!.values);
    const signs = terms.map(({ descending }) => (descending ? -1 : 1));
    return (left, right) => {
      for (let term = 0; term < columns.length; term++) {
        const a = columns[term]![left]!;
        const b = columns[term]![right]!;
        if (a < b) return -signs[term]!;
        if (a > b) return signs[term]!;
        if (a !== b && Number.isNaN(a) !== Number.isNaN(b)) return Number.isNaN(a) ? 1 : -1;
      }
      return 0;
    };
  }

  /** The first row that does not come strictly after the one before it. */
  firstNotAscending(terms: readonly OrderTerm[]): number | undefined {
    const compare = this.#comparator(terms);
    for (let row = 1; row < this.length; row++) if (compare(row - 1, row) >= 0) return row;
    return undefined;
  }

  /** In the type's total order, unless another is given. Rows that are in order already cost one pass. */
  sorted(terms: readonly OrderTerm[] = totalOrder(this.type)): Frame<R> {
    const compare = this.#comparator(terms);
    let row = 1;
    while (row < this.length && compare(row - 1, row) <= 0) row++;
    if (row >= this.length) return this;
    return this.take(Array.from({ length: this.length }, (_, index) => index).sort(compare));
  }
}
