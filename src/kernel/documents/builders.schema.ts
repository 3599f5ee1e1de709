// What the definitions add to typebox. Each builder gives a read-only type, and a schema whose errors read well.
import Type, { type Static, type TObject, type TProperties, type TSchema } from 'typebox';
import type { Json, JsonObject } from '../core/json.js';
import type { Definition } from './definition.js';

/** Keywords of JSON Schema. A `description` shows in editors, and is the hint after a mistake. */
type Keywords = Type.TSchemaOptions;

/** An object that may have other members too. */
export function openMapping<P extends TProperties>(
  members: P,
  keywords: Keywords = {},
): Definition<{ readonly [K in keyof Static<TObject<P>>]: Static<TObject<P>>[K] }> {
  return Type.Unsafe(Type.Object(members, keywords));
}

/** An object with just these members. */
export function mapping<P extends TProperties>(members: P, keywords: Keywords = {}) {
  return openMapping(members, { ...keywords, additionalProperties: false });
}

/** An object whose members the user names. `Type.Record` would not check one whose name has a line break. */
export function byName<S extends TSchema>(
  member: S,
  keywords: Keywords = {},
): Definition<Readonly<Record<string, Static<S>>>> {
  return Type.Unsafe({ type: 'object', ...keywords, additionalProperties: member });
}

export function list<S extends TSchema>(item: S, keywords: Keywords = {}): Definition<readonly Static<S>[]> {
  return Type.Unsafe(Type.Array(item, keywords));
}

/** A union of different JSON types, as one schema. With `anyOf`, a mistake would be reported for every choice. */
export function either<S extends TSchema[]>(choices: [...S], keywords: Keywords = {}): Definition<Static<S[number]>> {
  const type = choices.flatMap((choice) => (choice as { type: string | string[] }).type);
  if (new Set(type).size < type.length) throw new TypeError(`the choices ${type.join(', ')} cannot be told apart`);
  return Type.Unsafe(Object.assign({}, ...choices, keywords, { type }));
}

/** In YAML, a key with no value is null. */
export function orNull<S extends TSchema>(schema: S, keywords: Keywords = {}): Definition<Static<S> | null> {
  return Type.Unsafe(either([schema, Type.Null()], keywords));
}

/** A union whose choice `test` makes, so that a mistake is reported for that choice alone. */
export function chosenBy<A extends TSchema, B extends TSchema>(
  test: TSchema,
  passed: A,
  failed: B,
  keywords: Keywords = {},
): Definition<Static<A> | Static<B>> {
  // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
  return Type.Unsafe({ ...keywords, if: test, then: passed, else: failed });
}

/** Unlike `Type.Literal` it states no type, so that any other value is answered with this one. */
export function exactly<const T extends string>(value: T, keywords: Keywords = {}): Definition<T> {
  return Type.Unsafe({ const: value, ...keywords });
}

export const text = (description?: string) => Type.String(description ? { description } : {});
export const flag = (description?: string) => Type.Boolean(description ? { description } : {});
export const anyValue = () => Type.Unsafe<Json>({});
export const anyMapping = (keywords: Keywords = {}) => Type.Unsafe<JsonObject>({ type: 'object', ...keywords });
export const anyList = () => Type.Unsafe<readonly Json[]>({ type: 'array' });
export const optional = Type.Optional;
