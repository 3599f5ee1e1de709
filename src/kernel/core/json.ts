import canonicalize from 'canonicalize';
import type { Pointer } from './errors.js';

export type Scalar = string | number | boolean | null;
export type Json = Scalar | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** RFC 8785 text. Members that are `undefined` are left out. */
export function canonicalJson(value: unknown): string {
  const text = canonicalize(value);
  if (text === undefined) throw new TypeError('undefined has no JSON form');
  return text;
}

export function sameJson(left: unknown, right: unknown): boolean {
  return canonicalJson(left ?? null) === canonicalJson(right ?? null);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks up a name that a user chose: `constructor` must not find Object's. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function mapValues<T, U>(
  table: Readonly<Record<string, T>>,
  change: (value: T, name: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value, name)]));
}

/** Replaces each string, at any depth. */
export function mapTexts(value: unknown, change: (text: string, at: Pointer) => unknown, at: Pointer = []): unknown {
  if (typeof value === 'string') return change(value, at);
  if (Array.isArray(value)) return value.map((item, index) => mapTexts(item, change, [...at, index]));
  return isObject(value) ? mapValues(value, (item, name) => mapTexts(item, change, [...at, name])) : value;
}

/** Nested members under dotted names. */
export function flatten(record: JsonObject, prefix = ''): JsonObject {
  const entries = Object.entries(record).flatMap(([name, value]): [string, Json][] =>
    isObject(value) ? Object.entries(flatten(value as JsonObject, `${prefix}${name}.`)) : [[prefix + name, value]],
  );
  return Object.fromEntries(entries);
}
