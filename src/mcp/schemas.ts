import { mapValues } from '../kernel/core/json.js';
import type { DataType } from '../kernel/types/data-types.js';
import { isRequired, type Parameters } from '../kernel/types/operation.js';
import type { Fields, ValueType } from '../kernel/types/values.js';

export const objectOf = (properties: Record<string, object>, required: readonly string[] = []) => ({
  type: 'object' as const,
  properties,
  required: [...required],
});

function bare(type: ValueType): object {
  switch (type.type) {
    case 'int':
      return { type: 'integer', minimum: type.min, maximum: type.max };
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

function schemaOf(type: ValueType): object {
  return { ...(type.nullable ? { anyOf: [bare(type), { type: 'null' }] } : bare(type)), description: type.doc };
}

const fieldsSchema = (fields: Fields) => objectOf(mapValues(fields, schemaOf));

export function inputSchema(parameters: Parameters) {
  const required = Object.keys(parameters).filter((name) => isRequired(parameters[name]!));
  const properties = mapValues(parameters, (type) => ({ ...schemaOf(type), default: type.default }));
  return { ...objectOf(properties, required), additionalProperties: false };
}

export function dataSchema(type: DataType): object {
  return type.kind === 'record' ? fieldsSchema(type.fields) : { type: 'array', items: fieldsSchema(type.columns) };
}
