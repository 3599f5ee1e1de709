import { type Pointer, ValueError } from '../core/errors.js';
import { isObject, type Json, mapValues, own, type Scalar } from '../core/json.js';
import { foldName, lookUp, suggest } from '../core/near-match.js';

/**
 * The type of a parameter or of a record's field. These are hashed as JSON, which holds no floats. A `decimal` is a
 * finite float as text: the shortest that reads back as the same number.
 */
export type ValueType = (
  | { readonly type: 'int'; readonly min?: number; readonly max?: number }
  | { readonly type: 'count_or_all' | 'decimal' | 'bool' | 'path' | 'scalar' }
  // A numeric text also takes a whole number, as YAML and JSON read the year in `since: 2024`.
  | { readonly type: 'text'; readonly numeric?: boolean }
  | { readonly type: 'choice'; readonly of: readonly string[] }
  | { readonly type: 'list'; readonly of: ValueType; readonly min?: number }
  | { readonly type: 'map'; readonly of: ValueType }
  | { readonly type: 'record'; readonly fields: Fields }
) & { readonly doc?: string; readonly optional?: boolean; readonly nullable?: boolean };

export type Fields = Readonly<Record<string, ValueType>>;

interface Simple {
  int: number;
  count_or_all: number | 'all';
  decimal: string;
  bool: boolean;
  text: string;
  path: string;
  scalar: Exclude<Scalar, null>;
}

type Present<T> = T extends { type: keyof Simple }
  ? Simple[T['type']]
  : T extends { type: 'choice'; of: readonly (infer Choice)[] }
    ? Choice
    : T extends { type: 'list'; of: infer Item }
      ? readonly ValueOf<Item>[]
      : T extends { type: 'map'; of: infer Item }
        ? { readonly [name: string]: ValueOf<Item> }
        : T extends { type: 'record'; fields: infer Members }
          ? ValuesOf<Members>
          : never;

export type ValueOf<T> = ValueType extends T ? Json : Present<T> | (T extends { nullable: true } ? null : never);

export type ValuesOf<F> = {
  -readonly [K in keyof F as F[K] extends { optional: true } ? never : K]: ValueOf<F[K]>;
} & { -readonly [K in keyof F as F[K] extends { optional: true } ? K : never]?: ValueOf<F[K]> };

export function describeType(type: ValueType): string {
  switch (type.type) {
    case 'int':
      if (type.max !== undefined) return `a whole number from ${type.min ?? 0} to ${type.max}`;
      return type.min === undefined ? 'a whole number' : `a whole number of at least ${type.min}`;
    case 'count_or_all':
      return 'a positive whole number or "all"';
    case 'decimal':
      return 'a finite number';
    case 'bool':
      return 'true or false';
    case 'text':
      return 'text';
    case 'path':
      return 'a path';
    case 'scalar':
      return 'text, a whole number, true or false';
    case 'choice':
      return `one of ${type.of.join(', ')}`;
    case 'list':
      return type.min ? `a list of at least ${type.min}` : 'a list';
    case 'map':
      return 'a mapping';
    case 'record':
      return `a mapping of ${Object.keys(type.fields).join(', ')}`;
  }
}

/** The type less its prose, for identities. */
export function bareType(type: ValueType): Json {
  const { doc: _, ...bare } = type;
  if (bare.type === 'record') return { ...bare, fields: mapValues(bare.fields, bareType) };
  if (bare.type === 'list' || bare.type === 'map') return { ...bare, of: bareType(bare.of) };
  return bare;
}

export const isText = (value: unknown): value is string => typeof value === 'string' && !/\p{Cs}/u.test(value);
export const isInt = (value: unknown): value is number => Number.isSafeInteger(value);

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** The one spelling of a finite number, or of text that is one. It spells -0 as 0. */
export function asDecimal(value: unknown): string | undefined {
  const number = typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
  return Number.isFinite(number) ? String(number) : undefined;
}

/** The value in its one canonical spelling, or `undefined` if it is not of the type. */
function conform(type: ValueType, value: unknown, at: Pointer): Json | undefined {
  switch (type.type) {
    case 'int':
      return isInt(value) && value >= (type.min ?? value) && value <= (type.max ?? value) ? value + 0 : undefined;
    case 'count_or_all':
      if (isText(value)) return value.toLowerCase() === 'all' ? 'all' : undefined;
      return isInt(value) && value > 0 ? value : undefined;
    case 'decimal':
      return asDecimal(value);
    case 'bool':
      return typeof value === 'boolean' ? value : undefined;
    case 'text':
      if (type.numeric && isInt(value)) return String(value);
      return isText(value) ? value : undefined;
    case 'path':
      return isText(value) ? value : undefined;
    case 'scalar':
      return isText(value) || isInt(value) || typeof value === 'boolean' ? value : undefined;
    case 'choice':
      return isText(value) ? type.of.find((choice) => foldName(choice) === foldName(value)) : undefined;
    case 'list':
      if (!Array.isArray(value) || value.length < (type.min ?? 0)) return undefined;
      return value.map((item, index) => checkValue(type.of, item, [...at, index]));
    case 'map':
      return isObject(value) ? mapValues(value, (item, name) => checkValue(type.of, item, [...at, name])) : undefined;
    case 'record':
      return isObject(value) ? checkFields(type.fields, value, at) : undefined;
  }
}

export function showValue(value: unknown): string {
  const text = typeof value === 'number' || typeof value === 'bigint' ? String(value) : JSON.stringify(value);
  if (text === undefined || value === null) return 'nothing';
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

export function checkValue(type: ValueType, value: unknown, at: Pointer = []): Json {
  if (value === null && type.nullable) return null;
  const conformed = conform(type, value, at);
  if (conformed !== undefined) return conformed;
  const hint = type.type === 'choice' && isText(value) ? suggest(value, type.of) : undefined;
  throw new ValueError(at, `expected ${describeType(type)}, but got ${showValue(value)}`, hint);
}

export function checkFields(fields: Fields, given: Record<string, unknown>, at: Pointer = []): Record<string, Json> {
  const checked: Record<string, Json> = {};
  for (const [written, value] of Object.entries(given)) {
    const name = own(fields, foldName(written)) ? foldName(written) : written;
    const type = lookUp(fields, name, 'field', [...at, written]);
    if (Object.hasOwn(checked, name)) throw new ValueError([...at, written], `"${name}" is given twice`);
    if (value !== undefined) checked[name] = checkValue(type, value, [...at, written]);
  }
  for (const [name, type] of Object.entries(fields)) {
    if (type.optional || Object.hasOwn(checked, name)) continue;
    throw new ValueError(at, `"${name}" is missing`, `Add it: ${describeType(type)}.`);
  }
  return checked;
}

/** Digits become a number. Anything else stays text, for the type check to describe. */
export function asNumber(text: string): number | string {
  return /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}
