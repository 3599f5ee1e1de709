import { canonicalJson, type Json, type Scalar } from '../core/json.js';
import type { Identity } from '../rey/documents.js';
import { identityOf } from '../rey/framing.js';
import { bareType, type Fields, type ValueOf, type ValuesOf } from './values.js';

export interface ColumnType {
  /** An `int` is exact up to 2^53. */
  readonly type: 'int' | 'bool' | 'text' | 'path';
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
}

/** A versioned type of one JSON object, such as a receipt. */
export interface RecordType<F extends Fields = Fields> {
  readonly kind: 'record';
  readonly id: string;
  readonly revision: number;
  readonly fields: F;
}

export type DataType = RelationType | RecordType;

type CellOf<C> = ColumnType extends C ? Scalar : ValueOf<C>;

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

/** The declared order, then the key, then every other column: rows that tie on it are identical. */
export function totalOrder(type: RelationType): OrderTerm[] {
  const rest = new Set([...type.key, ...Object.keys(type.columns)]);
  for (const term of type.order) rest.delete(term.column);
  return [...type.order, ...[...rest].map((column) => ({ column }))];
}

/** What a type's identity covers: everything but prose. Columns are a list, because their order counts. */
export function typeDefinition(type: DataType): string {
  if (type.kind === 'record') return canonicalJson(bareType({ type: 'record', fields: type.fields }));
  const columns = Object.entries(type.columns).map(([name, { type, nullable, unit }]): Json => {
    return { name, type, nullable: nullable ?? false, unit: unit ?? null };
  });
  const order = type.order.map(({ column, descending }) => ({ column, descending: descending ?? false }));
  return canonicalJson({ columns, key: type.key, order });
}

/** The inverse of `typeDefinition`, for a relation that was stored with its definition. */
export function relationFromDefinition({ id, revision }: Identity, definition: string): RelationType {
  type Stored = Omit<RelationType, 'columns'> & { columns: (ColumnType & { name: string })[] };
  const { columns, key, order }: Stored = JSON.parse(definition);
  const named = columns.map(({ name, unit, ...column }) => [name, { ...column, ...(unit && { unit }) }]);
  return { kind: 'relation', id, revision, columns: Object.fromEntries(named), key, order };
}

const identities = new WeakMap<DataType, Identity>();

export function typeIdentity(type: DataType): Identity {
  const identity = identities.get(type) ?? identityOf(type.id, type.revision, typeDefinition(type));
  identities.set(type, identity);
  return identity;
}

/** How each kind of data appears in Rey's documents. */
export const ENCODINGS = {
  relation: { kind: 'relation', media_type: 'application/vnd.apache.arrow.file' },
  record: { kind: 'metric', media_type: 'application/json' },
} as const;
