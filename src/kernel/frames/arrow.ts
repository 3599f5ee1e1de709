import { type Data, makeData } from 'apache-arrow/data';
import { RecordBatchReader } from 'apache-arrow/ipc/reader';
import { RecordBatchFileWriter } from 'apache-arrow/ipc/writer';
import { RecordBatch } from 'apache-arrow/recordbatch';
import { Field, Schema } from 'apache-arrow/schema';
import { Bool, Dictionary, Float64, Int64, Struct, Uint32, Utf8 } from 'apache-arrow/type';
import { Vector } from 'apache-arrow/vector';
import { type ColumnType, type RelationType, typeDefinition } from '../types/data-types.js';
import { bytesOf, type ColumnBuffers } from './layout.js';

/** The schema metadata that holds the relation's definition, so that a file opens without its operation. */
const DEFINITION = 'adit.relation';

function toData(buffers: ColumnBuffers, type: ColumnType, length: number, id: number): Data {
  const { validity, data, dictionary } = buffers;
  const common = { length, nullBitmap: validity, nullCount: validity ? -1 : 0 };
  if (type.type === 'bool') return makeData({ ...common, type: new Bool(), data });
  if (type.type === 'float') return makeData({ ...common, type: new Float64(), data: new Float64Array(data.buffer) });
  if (buffers.offsets) return makeData({ ...common, type: new Utf8(), valueOffsets: buffers.offsets, data });
  if (!dictionary) return makeData({ ...common, type: new Int64(), data: new BigInt64Array(data.buffer) });
  const { offsets, text } = dictionary;
  const strings = makeData({ type: new Utf8(), length: offsets.length - 1, valueOffsets: offsets, data: text });
  return makeData({
    ...common,
    // Without an id of our own, Arrow takes one from a global counter, and equal frames get different bytes.
    type: new Dictionary(new Utf8(), new Uint32(), id),
    data: new Uint32Array(data.buffer),
    dictionary: new Vector([strings]),
  });
}

function writeBatch(schema: Schema, length: number, children: Data[]): Uint8Array {
  const batch = new RecordBatch(schema, makeData({ type: new Struct(schema.fields), length, children }));
  return RecordBatchFileWriter.writeAll([batch]).toUint8Array(true);
}

/** An Arrow IPC file of one batch. Equal buffers give equal bytes. */
export function writeArrow(type: RelationType, length: number, buffers: readonly ColumnBuffers[]): Uint8Array {
  const columns = Object.entries(type.columns);
  const children = columns.map(([, column], index) => toData(buffers[index]!, column, length, index));
  const fields = columns.map(
    ([name, column], index) => new Field(name, children[index]!.type, column.nullable ?? false),
  );
  return writeBatch(new Schema(fields, new Map([[DEFINITION, typeDefinition(type)]])), length, children);
}

/** A file of one column of strings, with metadata for its reader. */
export function writeStrings(name: string, length: number, buffers: ColumnBuffers, metadata: Map<string, string>) {
  const data = toData(buffers, { type: 'text' }, length, 0);
  return writeBatch(new Schema([new Field(name, data.type, true, metadata)]), length, [data]);
}

const offsetsOf = (strings: Data | undefined) =>
  strings?.length ? strings.valueOffsets.subarray(0, strings.length + 1) : new Int32Array(1);

function fromData(data: Data): ColumnBuffers {
  const strings = data.dictionary?.data[0];
  return {
    validity: data.nullCount > 0 ? data.nullBitmap : undefined,
    data: bytesOf(data.values ?? new Uint8Array()),
    offsets: data.type instanceof Utf8 ? offsetsOf(data) : undefined,
    dictionary:
      data.type instanceof Dictionary
        ? { offsets: offsetsOf(strings), text: strings?.values ?? new Uint8Array() }
        : undefined,
  };
}

export function readArrow(file: Uint8Array): { definition: string; length: number; buffers: ColumnBuffers[] } {
  // Typed arrays need aligned memory, which a slice of Node's buffer pool may not be.
  const reader = RecordBatchReader.from(file.byteOffset % 8 === 0 ? file : new Uint8Array(file)).open();
  const definition = reader.schema.metadata.get(DEFINITION);
  const [batch] = reader.readAll();
  if (!batch || definition === undefined) throw new RangeError('the file holds no adit relation');
  return { definition, length: batch.numRows, buffers: batch.data.children.map(fromData) };
}
