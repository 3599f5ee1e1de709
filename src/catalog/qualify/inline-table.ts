import { type Pointer, ValueError } from '../../kernel/core/errors.js';
import { isObject, type Json, type JsonObject, mapValues, own, type Scalar } from '../../kernel/core/json.js';
import { lookUp } from '../../kernel/core/near-match.js';
import { expandRange } from '../../kernel/core/ranges.js';
import { Frame } from '../../kernel/frames/frame.js';
import {
  COLUMN_TYPES,
  type ColumnType,
  type ColumnTypes,
  defineRelation,
  documentFields,
  type OrderTerm,
  type RelationType,
} from '../../kernel/types/data-types.js';
import { asDecimal, checkFields, checkValue, showValue } from '../../kernel/types/values.js';

/** Rows that a scenario writes as columns, and then as lists. */
interface ColumnarTable {
  /** Names, or `NAME: TYPE`, where a type that ends in `?` may be null. */
  readonly columns: readonly string[] | Readonly<Record<string, string>>;
  readonly key?: readonly string[];
  readonly order?: readonly OrderTerm[];
  readonly rows: readonly Json[];
}

const MAX_ROWS = 100_000;
const NAMES = { type: 'list', of: { type: 'text' } } as const;
const STATED_TYPE = { type: 'choice', of: COLUMN_TYPES.flatMap((type) => [type, `${type}?`]) } as const;
const TERM = {
  type: 'record',
  fields: { column: { type: 'text' }, descending: { type: 'bool', optional: true } },
} as const;

interface Written {
  readonly names: readonly string[] | undefined;
  /** Present if the table states its own types. */
  readonly type: RelationType | undefined;
  readonly rows: readonly { readonly cells: JsonObject; readonly at: Pointer }[];
}

function statedType({ columns, key = [], order = [] }: ColumnarTable, at: Pointer): RelationType {
  const types = mapValues(
    columns as Record<string, string>,
    (text): ColumnType => ({
      type: text.replace('?', '') as ColumnType['type'],
      nullable: text.endsWith('?'),
    }),
  );
  for (const [index, name] of key.entries()) lookUp(types, name, 'column', [...at, 'key', index]);
  for (const [index, { column }] of order.entries()) lookUp(types, column, 'column', [...at, 'order', index]);
  return defineRelation({ id: 'adit.inline', revision: 1, columns: types, key, order });
}

function readHead(table: Record<string, unknown>, at: Pointer): ColumnarTable {
  const typed = isObject(table.columns);
  const fields = {
    columns: typed ? ({ type: 'map', of: STATED_TYPE } as const) : NAMES,
    ...(typed && ({ key: { ...NAMES, optional: true }, order: { type: 'list', of: TERM, optional: true } } as const)),
    rows: NAMES,
  };
  const rows = Array.isArray(table.rows) ? table.rows : undefined;
  const head = checkFields(fields, rows ? { ...table, rows: [] } : table, at) as unknown as ColumnarTable;
  if (Object.keys(head.columns).length === 0) throw new ValueError([...at, 'columns'], 'a table needs a column');
  return { ...head, rows: rows ?? [] };
}

/** A row that holds a range stands for one row for each of its names. */
function expandRow(cells: JsonObject, at: Pointer): JsonObject[] {
  for (const [name, cell] of Object.entries(cells)) {
    const names = typeof cell === 'string' ? expandRange(cell, at) : [cell];
    if (names[0] !== cell) return names.map((text) => ({ ...cells, [name]: text }));
  }
  return [cells];
}

function read(table: Json, at: Pointer): Written {
  const head = isObject(table) ? readHead(table, at) : undefined;
  const typed = head !== undefined && isObject(head.columns);
  const names = head && (typed ? Object.keys(head.columns) : (head.columns as string[]));
  const rows: Written['rows'][number][] = [];
  for (const [index, row] of (head?.rows ?? (table as Json[])).entries()) {
    const place = [...at, ...(head ? ['rows'] : []), index];
    const isList = names !== undefined && Array.isArray(row) && row.length === names.length;
    if (!isList && !isObject(row)) {
      throw new ValueError(
        place,
        `expected a mapping${names ? ` or a list of ${names.length}` : ''}, but got ${showValue(row)}`,
      );
    }
    const cells = isList ? Object.fromEntries(names.map((name, column) => [name, row[column]])) : (row as JsonObject);
    for (const expanded of expandRow(cells, place)) rows.push({ cells: expanded, at: place });
    if (rows.length > MAX_ROWS) throw new ValueError(place, 'the table has more than the limit of 100,000 rows');
  }
  return {
    names: names ?? (rows[0] && Object.keys(rows[0].cells)),
    type: typed ? statedType(head, at) : undefined,
    rows,
  };
}

function toFrame(type: RelationType, { rows }: Written): Frame {
  const fields = documentFields(type);
  return Frame.fromRows(
    type,
    rows.map(({ cells, at }) => checkFields(fields, cells, at) as Record<string, Scalar>),
  );
}

/** An operation's input. A port that takes any relation needs the table to state its types. */
export function inputFrame(table: Json, portType: RelationType | undefined, at: Pointer): Frame {
  const written = read(table, at);
  const type = portType ?? written.type;
  if (!type)
    throw new ValueError(
      at,
      'this input takes any relation, so it must state its types',
      'Write "columns: {NAME: TYPE}" and "rows".',
    );
  const frame = toFrame(type, written);
  const keys = new Set<string>();
  for (const [index, row] of type.key.length > 0 ? frame.rows().entries() : []) {
    const key = JSON.stringify(type.key.map((name) => row[name]));
    if (keys.has(key))
      throw new ValueError(
        written.rows[index]!.at,
        `two rows have the key ${key}`,
        `The key is ${type.key.join(', ')}.`,
      );
    keys.add(key);
  }
  return frame;
}

/** What a table states of a column, with the rest as it was observed. Only text can be without a dictionary. */
function changed(observed: ColumnType | undefined, stated: ColumnType): ColumnType {
  return { ...observed, ...stated, dictionary: stated.type === 'text' ? observed?.dictionary : undefined };
}

/** The observed type if the cells fit it, and else the cells' own, which shows as a change of schema. */
function expectedColumn(cells: readonly (Json | undefined)[], observed: ColumnType | undefined): ColumnType {
  const first = cells.find((cell) => cell !== null && cell !== undefined);
  const nullable = observed?.nullable || cells.includes(null);
  if (observed?.type === 'float' && asDecimal(first) !== undefined) return { ...observed, nullable };
  const asString = observed?.type === 'path' ? 'path' : 'text';
  const type =
    typeof first === 'number'
      ? 'int'
      : typeof first === 'boolean'
        ? 'bool'
        : first === undefined
          ? (observed?.type ?? 'text')
          : asString;
  return changed(observed, { type, nullable });
}

function restrictedTo(columns: ColumnTypes, whole: RelationType): RelationType {
  return { ...whole, columns, key: whole.key.every((name) => Object.hasOwn(columns, name)) ? whole.key : [] };
}

/**
 * The two sides of a comparison. A table that states types is held to the whole schema; one that only names columns
 * is compared on those.
 */
export function expectedAndObserved(table: Json, observed: Frame, at: Pointer): [expected: Frame, observed: Frame] {
  const written = read(table, at);
  const whole = observed.type;
  if (written.type) {
    const { key, order } = table as unknown as ColumnarTable;
    const columns = mapValues(written.type.columns, (column, name) => changed(own(whole.columns, name), column));
    const type = { ...restrictedTo(columns, whole), ...(key && { key }), ...(order && { order }) };
    return [toFrame(type, written), observed];
  }
  const names = written.names ?? Object.keys(whole.columns);
  checkValue({ ...NAMES, min: 1 }, names, at);
  const cellsOf = (name: string) => written.rows.map(({ cells }) => own(cells, name));
  const columns = Object.fromEntries(
    names.map((name) => [name, expectedColumn(cellsOf(name), own(whole.columns, name))]),
  );
  const named = Object.entries(whole.columns).filter(([name]) => names.includes(name));
  // With a name that is not there, all the observed columns show, so that the one that was meant does.
  const shown = named.length < names.length ? whole.columns : Object.fromEntries(named);
  return [toFrame(restrictedTo(columns, whole), written), observed.as(restrictedTo(shown, whole))];
}
