import type { Digest } from '../core/digest.js';
import { compareUtf8 } from '../core/order.js';
import { LIMIT_NAMES } from '../types/limits.js';
import * as rey from './documents.js';

/** One description of each document gives its type, digest, order and validation. Members are in digest order. */
export type Shape =
  | 'text'
  | 'digest'
  | 'count'
  | 'positive'
  | 'bool'
  /** A parameter's `{type, value}`. */
  | 'value'
  /** The document's own id, which its digest cannot cover. */
  | 'own_id'
  | { readonly is: 'enum'; readonly values: readonly string[] }
  | { readonly is: 'optional'; readonly of: Shape }
  | ListShape
  | { readonly is: 'map'; readonly of: Shape }
  | { readonly is: 'record'; readonly members: readonly (readonly [string, Shape])[] };

/** Strictly ascending: by the member `by`, or else member by member. */
export interface ListShape {
  readonly is: 'list';
  readonly of: Shape;
  readonly by?: string;
}

interface Leaves {
  text: string;
  digest: Digest;
  own_id: Digest;
  count: number;
  positive: number;
  bool: boolean;
  value: rey.ParameterValue;
}

/** A shape that knows the type of what fits it. `fits` is there only for the compiler. */
type ShapeOf<T> = Exclude<Shape, string> & { readonly fits?: T };
export type ValueOf<S> = S extends keyof Leaves ? Leaves[S] : S extends { readonly fits?: infer T } ? T : never;

function oneOf<const T extends string>(values: readonly T[]): ShapeOf<T> {
  return { is: 'enum', values };
}

function optional<S extends Shape>(of: S): ShapeOf<ValueOf<S> | null> {
  return { is: 'optional', of };
}

function list<S extends Shape>(of: S, by?: string): ShapeOf<readonly ValueOf<S>[]> {
  return { is: 'list', of, by };
}

function map<S extends Shape>(of: S): ShapeOf<Readonly<Record<string, ValueOf<S>>>> {
  return { is: 'map', of };
}

function record<M extends Record<string, Shape>>(members: M): ShapeOf<{ readonly [K in keyof M]: ValueOf<M[K]> }> {
  return { is: 'record', members: Object.entries(members) };
}

function each<const N extends string, S extends Shape>(names: readonly N[], shape: S) {
  return Object.fromEntries(names.map((name) => [name, shape])) as Record<N, S>;
}

export const IDENTITY = record({ id: 'text', revision: 'positive', semantic_digest: 'digest' });
const limits = record(each(LIMIT_NAMES, 'positive'));
const kind = oneOf(rey.ARTIFACT_KINDS);
const ports = list(
  record({ port_id: 'text', kind, schema: optional(IDENTITY), media_type: optional('text'), required: 'bool' }),
  'port_id',
);
const refs = list(
  record({
    port_id: 'text',
    artifact_id: 'digest',
    kind,
    schema: optional(IDENTITY),
    media_type: 'text',
    provider: IDENTITY,
    source_id: 'text',
    source_revision: 'text',
    logical_bytes: 'count',
  }),
  'port_id',
);

export const OMISSION = record({
  kind: oneOf(rey.OMISSION_KINDS),
  subject_id: optional('text'),
  omitted_count: 'positive',
  reason: 'text',
});

export const OPERATION = record({
  schema: oneOf(['rey.mining-operation.v1']),
  operation: record({ id: 'text', revision: 'positive', semantic_digest: 'own_id' }),
  implementation: IDENTITY,
  family: oneOf(rey.FAMILIES),
  kind: oneOf(rey.OPERATION_KINDS),
  execution_class: oneOf(rey.EXECUTION_CLASSES),
  determinism: oneOf(rey.DETERMINISMS),
  inputs: ports,
  outputs: ports,
  parameters: list(
    record({ name: 'text', value_type: oneOf(rey.VALUE_TYPES), required: 'bool', default: optional('value') }),
    'name',
  ),
  required_capabilities: list(IDENTITY),
  invalidation: list(oneOf(rey.INVALIDATIONS)),
  limits,
});

export const REQUEST = record({
  schema: oneOf(['rey.mining-request.v1']),
  request_id: 'own_id',
  context: record({
    workload: IDENTITY,
    graph: IDENTITY,
    scenario: optional(IDENTITY),
    campaign_id: optional('digest'),
    space: IDENTITY,
    active_transition_id: optional('digest'),
    graph_node_id: 'text',
    rationale: oneOf(rey.RATIONALES),
    frontier_row_ids: list('digest'),
    delta_ids: list('digest'),
  }),
  operation: IDENTITY,
  provider: IDENTITY,
  capability_snapshot_id: 'digest',
  inputs: refs,
  parameters: map('value'),
  requested_limits: limits,
  effective_limits: limits,
});

export const RESULT = record({
  schema: oneOf(['rey.mining-result.v1']),
  result_id: 'own_id',
  request_id: 'digest',
  operation: IDENTITY,
  provider: IDENTITY,
  capability_snapshot_id: 'digest',
  completeness: oneOf(rey.COMPLETENESS),
  outputs: refs,
  lineage: list(record({ kind: oneOf(rey.LINEAGE_KINDS), identity: IDENTITY, execution_id: optional('digest') })),
  dependencies: list(record({ artifact_id: 'digest', kind: oneOf(rey.DEPENDENCY_KINDS), dependency_id: 'digest' })),
  omissions: list(OMISSION),
  consumption: record({
    ...each([...rey.COUNTERS, 'bytes_read', 'bytes_written'], 'count'),
    observed_time_ms: optional('count'),
  }),
});

export type Members = Readonly<Record<string, unknown>>;

function compare(shape: Shape, left: unknown, right: unknown): number {
  if (left === right) return 0;
  if (typeof shape === 'string') {
    return typeof left === 'string' ? compareUtf8(left, right as string) : Number(left) - Number(right);
  }
  if (shape.is === 'enum') return shape.values.indexOf(left as string) - shape.values.indexOf(right as string);
  if (shape.is === 'optional') return left === null ? -1 : right === null ? 1 : compare(shape.of, left, right);
  if (shape.is !== 'record') throw new TypeError(`a ${shape.is} has no order`);
  for (const [name, member] of shape.members) {
    const order = compare(member, (left as Members)[name], (right as Members)[name]);
    if (order !== 0) return order;
  }
  return 0;
}

export function compareItems({ of, by }: ListShape, left: unknown, right: unknown): number {
  return by ? compare('text', (left as Members)[by], (right as Members)[by]) : compare(of, left, right);
}

/** The document with each of its own lists in Rey's order, and each repeated item once. */
export function inOrder<T extends object>(shape: Shape, document: T): T {
  if (typeof shape === 'string' || shape.is !== 'record') return document;
  const ordered: Record<string, unknown> = { ...(document as Members) };
  for (const [name, member] of shape.members) {
    if (typeof member === 'string' || member.is !== 'list') continue;
    const items = (ordered[name] as unknown[]).toSorted((a, b) => compareItems(member, a, b));
    ordered[name] = items.filter((item, at) => member.by || at === 0 || compareItems(member, items[at - 1], item));
  }
  return ordered as T;
}
