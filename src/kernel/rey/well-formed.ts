import { isDigest } from '../core/digest.js';
import { isObject, own } from '../core/json.js';
import { compareItems, type Shape } from './shapes.js';
import { demand } from './violation.js';

const MAX_TEXT_BYTES = 4_096;

const isCount = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0;
const isString = (value: unknown): value is string => typeof value === 'string' && !/\p{Cs}/u.test(value);

const VALUE_TESTS: Record<string, (value: unknown) => boolean> = {
  bool: (value) => typeof value === 'boolean',
  i64: Number.isSafeInteger,
  u64: isCount,
  utf8: isString,
  utf8_list: (value) => Array.isArray(value) && value.every(isString),
};

function checkLeaf(shape: Extract<Shape, string>, value: unknown, at: string): number {
  switch (shape) {
    case 'text': {
      demand(isString(value), 'malformed', at, 'must be text');
      const bytes = Buffer.byteLength(value);
      const valid = bytes > 0 && bytes <= MAX_TEXT_BYTES && !/\p{Cc}/u.test(value);
      demand(valid, 'invalid_text', at, 'must have 1 to 4,096 bytes and no control character');
      return bytes;
    }
    case 'digest':
    case 'own_id':
      demand(isDigest(value), 'malformed', at, 'must be a BLAKE3 digest');
      return value.length;
    case 'count':
    case 'positive':
      demand(isCount(value), 'malformed', at, 'must be a whole number from 0 to 2^53');
      demand(shape === 'count' || value !== 0, 'zero_value', at, 'must be at least 1');
      return 0;
    case 'bool':
      demand(typeof value === 'boolean', 'malformed', at, 'must be true or false');
      return 0;
    case 'value': {
      demand(isObject(value) && Object.keys(value).length === 2, 'malformed', at, 'must be a type and a value');
      demand(own(VALUE_TESTS, String(value.type))?.(value.value), 'malformed', at, 'must be a value of its type');
      return [value.value]
        .flat()
        .reduce<number>((sum, item) => sum + (isString(item) ? Buffer.byteLength(item) : 0), 0);
    }
  }
}

/** Checks types, text and order, and returns the bytes of string that Rey counts against `max_string_bytes`. */
export function checkWellFormed(shape: Shape, value: unknown, at: string): number {
  if (typeof shape === 'string') return checkLeaf(shape, value, at);
  let bytes = 0;
  switch (shape.is) {
    case 'enum':
      demand(shape.values.includes(value as string), 'malformed', at, 'is not one of its known values');
      return 0;
    case 'optional':
      return value === null ? 0 : checkWellFormed(shape.of, value, at);
    case 'list':
      demand(Array.isArray(value), 'malformed', at, 'must be a list');
      value.forEach((item, index) => {
        bytes += checkWellFormed(shape.of, item, `${at}[${index}]`);
        const ascending = index === 0 || compareItems(shape, value[index - 1], item) < 0;
        demand(ascending, 'out_of_order', at, 'must be strictly ascending');
      });
      return bytes;
    case 'map':
      demand(isObject(value), 'malformed', at, 'must be an object');
      for (const [name, item] of Object.entries(value)) {
        bytes += checkLeaf('text', name, at) + checkWellFormed(shape.of, item, `${at}.${name}`);
      }
      return bytes;
    case 'record':
      demand(isObject(value), 'malformed', at, 'must be an object');
      for (const [name, member] of shape.members) bytes += checkWellFormed(member, value[name], `${at}.${name}`);
      demand(Object.keys(value).length === shape.members.length, 'malformed', at, 'has a member that no digest covers');
      return bytes;
  }
}
