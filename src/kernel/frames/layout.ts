import type { ColumnType, RelationType } from '../types/data-types.js';
import { isInfinite, withoutMinusZero } from './cells.js';
import { type Column, cellsOfText, floatColumn } from './column.js';
import { Frame } from './frame.js';

/** A column's Arrow buffers. They are what an artifact id covers, and what its file holds. */
export interface ColumnBuffers {
  /** One bit a row, set where there is a value. Absent if no row is null. */
  readonly validity?: Uint8Array;
  /** Little-endian i64 for `int` and f64 for `float`, one bit a row for `bool`, and u32 indexes into a dictionary. */
  readonly data: Uint8Array;
  /** Of text with no dictionary, whose data is its UTF-8: where each row starts, and where the last one ends. */
  readonly offsets?: Int32Array;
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

/** A null's slot holds 0, since NaN has many bit patterns. */
function packFloats(values: Float64Array, name: string): Uint8Array {
  const infinite = values.find(isInfinite);
  if (infinite) throw new RangeError(`"${name}" holds ${infinite}, not a finite number`);
  return bytesOf(values.map((value) => (Number.isNaN(value) ? 0 : withoutMinusZero(value))));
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

export function pack(column: Column, type: ColumnType, name: string): ColumnBuffers {
  const { values, dictionary, texts } = column;
  const validity = hasNull(values) ? packBits(values, (value) => !Number.isNaN(value)) : undefined;
  if (validity && !type.nullable) throw new RangeError(`"${name}" holds a null, and is not nullable`);
  if (dictionary) return { validity, data: bytesOf(new Uint32Array(values)), dictionary: packStrings(dictionary) };
  if (texts) {
    const { offsets, text } = packStrings(cellsOfText(column).map((cell) => cell ?? ''));
    return { validity, data: text, offsets };
  }
  if (type.type === 'float') return { validity, data: packFloats(values, name) };
  return { validity, data: type.type === 'bool' ? packBits(values, (value) => value === 1) : packInts(values, name) };
}

function unpack({ validity, data, offsets, dictionary }: ColumnBuffers, type: ColumnType, length: number): Column {
  const values = new Float64Array(length);
  if (dictionary) {
    values.set(new Uint32Array(data.buffer, data.byteOffset, length));
  } else if (offsets) {
    for (let row = 0; row < length; row++) values[row] = row;
  } else if (type.type === 'float') {
    values.set(new Float64Array(data.buffer, data.byteOffset, length));
  } else if (type.type === 'bool') {
    for (let row = 0; row < length; row++) values[row] = bitAt(data, row);
  } else {
    const halves = new Int32Array(data.buffer, data.byteOffset, 2 * length);
    for (let row = 0; row < length; row++) values[row] = (halves[2 * row]! >>> 0) + halves[2 * row + 1]! * HIGH;
  }
  if (validity) for (let row = 0; row < length; row++) if (!bitAt(validity, row)) values[row] = Number.NaN;
  if (dictionary) return { values, dictionary: unpackStrings(dictionary) };
  if (offsets) return { values, texts: unpackStrings({ offsets, text: data }) };
  return type.type === 'float' ? floatColumn(values) : { values };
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
