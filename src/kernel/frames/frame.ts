import { mapValues, type Scalar } from '../core/json.js';
import { documentFields, type OrderTerm, type RelationType, type RowOf, totalOrder } from '../types/data-types.js';
import { checkRow, columnFromCells, heldAs, holdsStrings, isCell } from './cells.js';
import { type Column, gather, stringsOf } from './column.js';
import { rowComparator } from './compare.js';

type Name<R extends RelationType> = keyof R['columns'] & string;
type Columns<R extends RelationType> = { readonly [K in keyof R['columns']]: Column };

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
      if (column?.values.length === this.length && holdsStrings(declared) === Boolean(stringsOf(column)))
        return heldAs(declared, column, name);
      throw new TypeError(`${type.id} needs a ${declared.type} column "${name}" of ${this.length} rows`);
    }) as Columns<R>;
  }

  /** Checks every cell. For many rows, build columns instead. */
  static fromRows<R extends RelationType>(type: R, rows: readonly RowOf<R>[]): Frame<R> {
    const declared = Object.entries(type.columns);
    const fits = (row: Record<string, unknown>) =>
      Object.keys(row).length === declared.length && declared.every(([name, column]) => isCell(column, row[name]));
    const fields = documentFields(type);
    const checked = rows.map((row, index) => (fits(row) ? row : checkRow(fields, row, index)));
    const columns = mapValues(type.columns, (declared, name) => {
      const cells = checked.map((row) => row[name]);
      return columnFromCells(declared, cells);
    });
    return new Frame(type, columns as Columns<R>);
  }

  cell(name: Name<R>, row: number): Scalar {
    const { values, dictionary, texts } = this.columns[name];
    const value = values[row]!;
    if (Number.isNaN(value)) return null;
    if (dictionary) return dictionary[value]!;
    if (texts) return texts[value]!;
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
    const copies = mapValues<Column, Column>(this.columns, ({ values, dictionary, texts, float }) => ({
      values: values.slice(),
      dictionary: dictionary?.slice(),
      texts: texts?.slice(),
      float,
    }));
    return new Frame(this.type, copies as Columns<R>);
  }

  /** The same rows under another type, whose columns this frame has. */
  as<T extends RelationType>(type: T): Frame<T> {
    return new Frame(type, this.columns as Columns<RelationType> as Columns<T>);
  }

  /** The first row that does not come strictly after the one before it. */
  firstNotAscending(terms: readonly OrderTerm[]): number | undefined {
    const compare = rowComparator(this.columns, terms);
    for (let row = 1; row < this.length; row++) if (compare(row - 1, row) >= 0) return row;
    return undefined;
  }

  /** In the type's total order, unless another is given. Rows that are in order already cost one pass. */
  sorted(terms: readonly OrderTerm[] = totalOrder(this.type)): Frame<R> {
    const compare = rowComparator(this.columns, terms);
    let row = 1;
    while (row < this.length && compare(row - 1, row) <= 0) row++;
    if (row >= this.length) return this;
    return this.take(Array.from({ length: this.length }, (_, index) => index).sort(compare));
  }
}
