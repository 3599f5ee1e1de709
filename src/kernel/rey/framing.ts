import { type Digest, digestBytes } from '../core/digest.js';
import { compareUtf8 } from '../core/order.js';
import type { Identity, ParameterValue } from './documents.js';
import type { Members, Shape } from './shapes.js';

type Field = string | number | boolean;

/** Rey's framing: each field is its byte length as a little-endian u64, then its bytes. */
function digestFields(fields: readonly Field[]): Digest {
  let room = 0;
  for (const field of fields) room += 8 + (typeof field === 'string' ? 3 * field.length : 8);
  const buffer = Buffer.alloc(room);
  const view = new DataView(buffer.buffer, buffer.byteOffset);
  let at = 0;
  for (const field of fields) {
    let length = 1;
    if (typeof field === 'string') length = buffer.write(field, at + 8);
    else if (typeof field === 'boolean') buffer[at + 8] = field ? 1 : 0;
    else {
      view.setBigInt64(at + 8, BigInt(field), true);
      length = 8;
    }
    view.setUint32(at, length, true);
    at += 8 + length;
  }
  return digestBytes(buffer.subarray(0, at));
}

function flatten(shape: Shape, value: unknown, fields: Field[]): void {
  if (shape === 'own_id') return;
  if (shape === 'value') {
    const typed = value as ParameterValue;
    fields.push(typed.type);
    if (typed.type !== 'utf8_list') fields.push(typed.value);
    else flatten({ is: 'list', of: 'text' }, typed.value, fields);
  } else if (typeof shape === 'string' || shape.is === 'enum') {
    fields.push(value as Field);
  } else if (shape.is === 'record') {
    for (const [name, member] of shape.members) flatten(member, (value as Members)[name], fields);
  } else if (shape.is === 'optional') {
    fields.push(value !== null);
    if (value !== null) flatten(shape.of, value, fields);
  } else if (shape.is === 'list') {
    fields.push((value as unknown[]).length);
    for (const item of value as unknown[]) flatten(shape.of, item, fields);
  } else {
    const names = Object.keys(value as Members).sort(compareUtf8);
    fields.push(names.length);
    for (const name of names) {
      fields.push(name);
      flatten(shape.of, (value as Members)[name], fields);
    }
  }
}

export function digestDocument(shape: Shape, document: object): Digest {
  const fields: Field[] = [];
  flatten(shape, document, fields);
  return digestFields(fields);
}

export function identityOf(id: string, revision: number, definition: string): Identity {
  return { id, revision, semantic_digest: digestFields(['rey.contract-identity.v1', id, revision, definition]) };
}
