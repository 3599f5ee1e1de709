import { canonicalJson, type Json, mapValues, type Scalar } from '../core/json.js';
import type { Identity } from '../rey/documents.js';
import { identityOf } from '../rey/framing.js';
import { bareType, type Fields, type ValueOf, type ValuesOf, type ValueType } from './values.js';

export const COLUMN_TYPES = ['int', 'float', 'bool', 'text', 'path'] as const;

export interface ColumnType {
  /** An `int` is exact up to 2^53. A `float` has 64 bits, and is finite. */
  readonly type: (typeof COLUMN_TYPES)[number];
  /** Of `text` that is long and mostly distinct: with `false`, it is not sorted into a dictionary. */
  readonly dictionary?: boolean;
  readonly nullable?: boolean;
  readonly unit?: string;
  readonly doc?: string;
}

export type ColumnTypes = Readonly<Record<string, ColumnType>>;

export interface OrderTerm {
  readonly column: string;
  readonly descending?: boolean;
}

/** A versioned table type. */
export interface RelationType<C extends ColumnTypes = ColumnTypes> {
  readonly kind: 'relation';
  readonly id: string;
  readonly revision: number;
  readonly columns: C;
  /** No two rows agree on all of these. Empty if rows may repeat. */
  readonly key: readonly string[];
  /** The order that means something to a reader, if any. */
  readonly order: readonly OrderTerm[];
  /** No column tells the order, so the rows stay as the operation gave them, and that is part of their content. */
  readonly sequence?: true;
}

/**
 * What `infer` gives for an output whose columns only the run will tell. The operation returns a frame of this id and
 * revision, with columns, and the manifests name that type. No node can read such an output.
 */
export const OPEN_RELATION: RelationType = {
  kind: 'relation',
  id: 'adit.derived',
  revision: 1,
  columns: {},
  key: [],
  order: [],
};

export const isOpen = (type: DataType) => type.kind === 'relation' && Object.keys(type.columns).length === 0;

/** A versioned type of one JSON object, such as a receipt. */
export interface RecordType<F extends Fields = Fields> {
  readonly kind: 'record';
  readonly id: string;
  readonly revision: number;
  readonly fields: F;
}

/** A versioned type of a file's content, such as an image. Its value is a `Uint8Array`. */
export interface BytesType {
  readonly kind: 'bytes';
  readonly id: string;
  readonly revision: number;
  readonly media_type: string;
}

export type DataType = RelationType | RecordType | BytesType;

type CellOf<C> = ColumnType extends C
  ? Scalar
  : C extends { type: 'float' }
    ? number | (C extends { nullable: true } ? null : never)
    : ValueOf<C>;

export type RowOf<R extends RelationType> = { -readonly [K in keyof R['columns']]: CellOf<R['columns'][K]> };
export type RecordOf<R extends RecordType> = ValuesOf<R['fields']>;

export function defineRelation<const C extends ColumnTypes>(type: {
  id: string;
  revision: number;
  columns: C;
  key: readonly (keyof C & string)[];
  order?: readonly OrderTerm[];
}): RelationType<C> {
  return { kind: 'relation', ...type, order: type.order ?? [] };
}

export function defineRecord<const F extends Fields>(type: { id: string; revision: number; fields: F }): RecordType<F> {
  return { kind: 'record', ...type };
}

export function defineBytes(type: { id: string; revision: number; media_type: string }): BytesType {
  return { kind: 'bytes', ...type };
}

export const nounFor = ({ kind }: DataType) => (kind === 'bytes' ? kind : `a ${kind}`);

/** The type of a column's cell in a document, where a float is a decimal. */
export function cellType(column: ColumnType): ValueType {
  return { ...column, type: column.type === 'float' ? 'decimal' : column.type };
}

/** What a run document has in place of bytes. */
const BYTES_SUMMARY: Fields = { artifact_id: { type: 'text' }, size: { type: 'int', doc: 'In bytes.' } };

/** The members of a value in a run document, or of each of its rows. */
export function documentFields(type: DataType): Fields {
  if (type.kind === 'relation') return mapValues(type.columns, cellType);
  return type.kind === 'record' ? type.fields : BYTES_SUMMARY;
}

/** The declared order, then the key, then every other column: rows that tie on it are identical. */
export function totalOrder(type: RelationType): OrderTerm[] {
  const rest = new Set([...type.key, ...Object.keys(type.columns)]);
  for (const term of type.order) rest.delete(term.column);
  return [...type.order, ...[...rest].map((column) => ({ column }))];
}

/** What a type's identity covers: everything but prose. Columns are a list, because their order counts. */
export function typeDefinition(type: DataType): string {
  if (type.kind === 'record') return canonicalJson(bareType({ type: 'record', fields: type.fields }));
  if (type.kind === 'bytes') return canonicalJson({ media_type: type.media_type });
  const columns = Object.entries(type.columns).map(([name, { type, nullable, unit, dictionary }]): Json => {
    return { name, type, nullable: nullable ?? false, unit: unit ?? null, ...(dictionary === false && { dictionary }) };
  });
  const order = type.order.map(({ column, descending }) => ({ column, descending: descending ?? false }));
  return canonicalJson({ columns, key: type.key, order, ...(type.sequence && { sequence: true }) });
}

/** The inverse of `typeDefinition`, for a relation that was stored with its definition. */
export function relationFromDefinition({ id, revision }: Identity, definition: string): RelationType {
  type Stored = Omit<RelationType, 'columns'> & { columns: (ColumnType & { name: string })[] };
  const { columns, key, order, sequence }: Stored = JSON.parse(definition);
  const named = columns.map(({ name, unit, ...column }) => [name, { ...column, ...(unit && { unit }) }]);
  return {
    kind: 'relation',
    id,
    revision,
    columns: Object.fromEntries(named),
    key,
    order,
    ...(sequence && { sequence }),
  };
}

const identities = new WeakMap<DataType, Identity>();

export function typeIdentity(type: DataType): Identity {
  const identity = identities.get(type) ?? identityOf(type.id, type.revision, typeDefinition(type));
  identities.set(type, identity);
  return identity;
}

/** How each kind of data appears in Rey's documents. */
export function encodingOf(type: DataType) {
  if (type.kind === 'bytes') return { kind: 'native', media_type: type.media_type } as const;
  if (type.kind === 'record') return { kind: 'metric', media_type: 'application/json' } as const;
  return { kind: 'relation', media_type: 'application/vnd.apache.arrow.file' } as const;
}
