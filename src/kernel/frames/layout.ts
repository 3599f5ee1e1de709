import type { ColumnType, RelationType } from '../types/data-types.js';
import type { Column } from './column.js';
import { Frame } from './frame.js';

/** A column's Arrow buffers. They are what an artifact id covers, and what its file holds. */
export interface ColumnBuffers {
  /** One bit a row, set where there is a value. Absent if no row is null. */
  readonly validity?: Uint8Array;
  /** Little-endian i64 for `int`, one bit a row for `bool`, u32 dictionary indexes for strings. */
  readonly data: Uint8Array;
  readonly dictionary?: { readonly offsets: Int32Array; readonly text: Uint8Array };
}

const HIGH = 2 ** 32;

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

function packBits(values: Float64Array, isSet: (value: number) => boolean): Uint8Array {
  const bits = new Uint8Array(Math.ceil(values.length / 8));
  for (let row = 0; row < values.length; row++) if (isSet(values[row]!)) bits[row >> 3]! |= 1 << (row & 7);
  return bits;
}

const bitAt = (bits: Uint8Array, row: number) => (bits[row >> 3]! >> (row & 7)) & 1;

function packInts(values: Float64Array, name: string): Uint8Array {
  const halves = new Int32Array(2 * values.length);
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (Number.isNaN(value)) continue;
    if (!Number.isSafeInteger(value)) throw new RangeError(`"${name}" holds ${value}, not a whole number within 2^53`);
    halves[2 * row] = value;
    halves[2 * row + 1] = Math.floor(value / HIGH);
  }
  return bytesOf(halves);
}

function packStrings(strings: readonly string[]): NonNullable<ColumnBuffers['dictionary']> {
  const joined = strings.join('');
  const text = Buffer.from(joined);
  const ascii = text.length === joined.length;
  const offsets = new Int32Array(strings.length + 1);
  for (let id = 0; id < strings.length; id++) {
    offsets[id + 1] = offsets[id]! + (ascii ? strings[id]!.length : Buffer.byteLength(strings[id]!));
  }
  return { offsets, text };
}

function unpackStrings({ offsets, text }: NonNullable<ColumnBuffers['dictionary']>): string[] {
  const bytes = Buffer.from(text.buffer, text.byteOffset, offsets.at(-1));
  const joined = bytes.toString();
  const ascii = joined.length === bytes.length;
  const strings: string[] = [];
  for (let id = 1; id < offsets.length; id++) {
    strings.push(
      ascii ? joined.slice(offsets[id - 1], offsets[id]) : bytes.toString('utf8', offsets[id - 1], offsets[id]),
    );
  }
  return strings;
}

function hasNull(values: Float64Array): boolean {
  return values.includes(Number.NaN);
}

function pack({ values, dictionary }: Column, type: ColumnType, name: string): ColumnBuffers {
  const validity = hasNull(values) ? packBits(values, (value) => !Number.isNaN(value)) : undefined;
  if (validity && !type.nullable) throw new RangeError(`"${name}" holds a null, and is not nullable`);
  if (dictionary) return { validity, data: bytesOf(new Uint32Array(values)), dictionary: packStrings(dictionary) };
  return { validity, data: type.type === 'bool' ? packBits(values, (value) => value === 1) : packInts(values, name) };
}

function unpack({ validity, data, dictionary }: ColumnBuffers, type: ColumnType, length: number): Column {
  const values = new Float64Array(length);
  if (dictionary) {
    values.set(new Uint32Array(data.buffer, data.byteOffset, length));
  } else if (type.type === 'bool') {
    for (let row = 0; row < length; row++) values[row] = bitAt(data, row);
  } else {
    const halves = new Int32Array(data.buffer, data.byteOffset, 2 * length);
    for (let row = 0; row < length; row++) values[row] = (halves[2 * row]! >>> 0) + halves[2 * row + 1]! * HIGH;
  }
  if (validity) for (let row = 0; row < length; row++) if (!bitAt(validity, row)) values[row] = Number.NaN;
  return dictionary ? { values, dictionary: unpackStrings(dictionary) } : { values };
}

export function toBuffers(frame: Frame): ColumnBuffers[] {
  return Object.entries(frame.type.columns).map(([name, type]) => pack(frame.columns[name]!, type, name));
}

export function fromBuffers(type: RelationType, length: number, buffers: readonly ColumnBuffers[]): Frame {
  const columns = Object.entries(type.columns).map(([name, column], at) => [
    name,
    unpack(buffers[at]!, column, length),
  ]);
  return new Frame(type, Object.fromEntries(columns));
}
