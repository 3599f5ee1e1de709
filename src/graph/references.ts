import type { Pointer } from '../core/errors.js';
import { isObject, type Json, mapValues } from '../core/json.js';

const REFERENCE = /^\$([A-Za-z][\w-]*)$/;

/** The workload parameter that a value such as `$window` stands for. */
export function referenceIn(value: unknown): string | undefined {
  return typeof value === 'string' ? REFERENCE.exec(value)?.[1] : undefined;
}

/** Replaces each `$name`, at any depth, by what `resolve` gives for it. */
export function substitute(
  value: unknown,
  resolve: (name: string, at: Pointer) => Json | undefined,
  at: Pointer = [],
): unknown {
  const name = referenceIn(value);
  if (name !== undefined) return resolve(name, at);
  if (typeof value === 'string') return value.startsWith('$$') ? value.slice(1) : value;
  if (Array.isArray(value)) return value.map((item, index) => substitute(item, resolve, [...at, index]));
  return isObject(value) ? mapValues(value, (item, key) => substitute(item, resolve, [...at, key])) : value;
}
