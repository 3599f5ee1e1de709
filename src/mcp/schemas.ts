import { isObject, mapValues } from '../kernel/core/json.js';
import { type ColumnType, type DataType, documentFields } from '../kernel/types/data-types.js';
import { isRequired, type Parameters } from '../kernel/types/operation.js';
import type { Fields, ValueType } from '../kernel/types/values.js';
import type { Reword } from './rewording.js';

const objectOf = (properties: Record<string, object>, required: readonly string[] = []) => ({
  type: 'object' as const,
  properties,
  required: [...required],
});

function bare(type: ValueType | ColumnType): object {
  switch (type.type) {
    case 'float':
      return { type: 'number' };
    case 'decimal':
      return { anyOf: [{ type: 'number' }, { type: 'string' }] };
    case 'int':
      return {
        type: 'integer',
        ...('min' in type && { minimum: type.min }),
        ...('max' in type && { maximum: type.max }),
      };
    case 'count_or_all':
      return { anyOf: [{ type: 'integer', minimum: 1 }, { const: 'all' }] };
    case 'bool':
      return { type: 'boolean' };
    case 'text':
    case 'path':
      return { type: 'string' };
    case 'scalar':
      return { anyOf: ['string', 'integer', 'boolean'].map((name) => ({ type: name })) };
    case 'choice':
      return { type: 'string', enum: type.of };
    case 'list':
      return { type: 'array', items: schemaOf(type.of), minItems: type.min };
    case 'map':
      return { type: 'object', additionalProperties: schemaOf(type.of) };
    case 'record':
      return fieldsSchema(type.fields);
  }
}

function schemaOf(type: ValueType | ColumnType): object {
  return { ...(type.nullable ? { anyOf: [bare(type), { type: 'null' }] } : bare(type)), description: type.doc };
}

const fieldsSchema = (fields: Fields) => objectOf(mapValues(fields, schemaOf));

export function inputSchema(parameters: Parameters) {
  const required = Object.keys(parameters).filter((name) => isRequired(parameters[name]!));
  const properties = mapValues(parameters, (type) => ({ ...schemaOf(type), default: type.default }));
  return { ...objectOf(properties, required), additionalProperties: false };
}

export function dataSchema(type: DataType): object {
  if (type.kind !== 'relation') return fieldsSchema(documentFields(type));
  return { type: 'array', items: objectOf(mapValues(type.columns, schemaOf)) };
}

/** With each description in it reworded. */
export function rewordSchema<T>(schema: T, reword: Reword): T {
  if (Array.isArray(schema)) return schema.map((item) => rewordSchema(item, reword)) as T;
  if (!isObject(schema)) return schema;
  return mapValues(schema, (member, name) => {
    if (name === 'description' && typeof member === 'string') return reword(member);
    return name === 'default' ? member : rewordSchema(member, reword);
  }) as T;
}

const TEXT = { type: 'string' };
const TEXTS = { type: 'array', items: TEXT };
const COUNT = { type: 'integer' };

/** Clients check an error against the tool's schema too, so only these are required. */
const IN_EVERY_ANSWER = { completeness: TEXT, caveats: TEXTS };
const answerSchema = (members: Record<string, object>) =>
  objectOf({ ...IN_EVERY_ANSWER, ...members }, Object.keys(IN_EVERY_ANSWER));

export const SHORT_ANSWER_SCHEMA = answerSchema({});

export const runAnswerSchema = (outputs: Record<string, object>) =>
  answerSchema({
    run_id: TEXT,
    headline: TEXTS,
    notes: TEXTS,
    rows_total: COUNT,
    rows_left_out: COUNT,
    outputs: objectOf(outputs),
    resources: objectOf({ artifact: TEXT }),
  });

export const FRONTIER_ANSWER_SCHEMA = answerSchema({
  frontier_id: TEXT,
  assessment: TEXT,
  answer: TEXT,
  resource: TEXT,
});
