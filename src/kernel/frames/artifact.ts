import { checksum } from '../core/checksum.js';
import { type Digest, digestBytes } from '../core/digest.js';
import { canonicalJson, isObject, type JsonObject, mapValues, type Scalar } from '../core/json.js';
import type { Identity } from '../rey/documents.js';
import type { ArtifactInfo, Blob, LoadedBlob } from '../types/artifact.js';
import {
  type DataType,
  encodingOf,
  isOpen,
  relationFromDefinition,
  totalOrder,
  typeIdentity,
} from '../types/data-types.js';
import { checkFields } from '../types/values.js';
import { compact } from './column.js';
import { documentRows, floatNames } from './document-rows.js';
import { Frame } from './frame.js';
import { bytesOf, fromBuffers, toBuffers } from './layout.js';

export type Value = Frame | JsonObject | Uint8Array;

/** What passes between nodes: an Arrow IPC file, canonical JSON or plain bytes, decoded only if someone reads it. */
export interface Artifact extends Blob {
  value(): Promise<Value>;
}

/** One whose bytes are at hand, as the library gives them and an export needs them. */
export interface LoadedArtifact extends Artifact, LoadedBlob {}

function loadedArtifact(info: ArtifactInfo, bytes: Uint8Array, value: Artifact['value']): LoadedArtifact {
  return { info, bytes, read: async () => bytes, value };
}

/** The same run, with the bytes of each artifact read. */
export async function withBytes<T extends { readonly artifacts: readonly Artifact[] }>(run: T) {
  const load = async (it: Artifact) => loadedArtifact(it.info, await it.read(), () => it.value());
  const { artifacts, ...rest } = run;
  return { ...rest, artifacts: await Promise.all(artifacts.map(load)) };
}

/** Arrow takes longer to load than a cached run takes without it. */
export const loadArrow = () => import('./arrow.js');

/** The id covers the type and the logical content: each part with its length, so that no two contents frame alike. */
function describe(schema: Identity, rows: number, parts: readonly Uint8Array[], bytes: Uint8Array): ArtifactInfo {
  const lengths = parts.map((part) => part.length);
  return {
    artifact_id: digestBytes(canonicalJson(['adit.artifact.v1', schema.semantic_digest, rows, lengths]), ...parts),
    logical_bytes: lengths.reduce((sum, length) => sum + length, 0),
    rows,
    sha256: checksum(bytes),
  };
}

function checkKey(frame: Frame): void {
  const key = frame.type.key.map((column) => ({ column }));
  const byKey = frame.sorted(key);
  const row = byKey.firstNotAscending(key);
  if (row === undefined) return;
  const cells = frame.type.key.map((name) => `${name} ${JSON.stringify(byKey.cell(name, row))}`);
  throw new RangeError(`two rows have the key ${cells.join(', ')}`);
}

/** Sorts by the type's order, and checks the key. One pass proves both for rows that ascend by a key that is the order. */
function ordered(frame: Frame): Frame {
  const { key, sequence } = frame.type;
  if (sequence) return frame;
  const leading = totalOrder(frame.type).slice(0, key.length);
  const keyLeads = key.length > 0 && leading.every(({ column }) => key.includes(column));
  if (keyLeads && frame.firstNotAscending(leading) === undefined) return frame;
  if (key.length > 0) checkKey(frame);
  return frame.sorted();
}

export async function sealFrame(given: Frame): Promise<LoadedArtifact> {
  const frame = new Frame(given.type, mapValues(ordered(given).columns, compact));
  const buffers = toBuffers(frame);
  const bytes = (await loadArrow()).writeArrow(frame.type, frame.length, buffers);
  const parts = buffers.flatMap(({ validity, data, offsets, dictionary }) => [
    validity ?? new Uint8Array(),
    data,
    ...(offsets ? [bytesOf(offsets)] : []),
    ...(dictionary ? [bytesOf(dictionary.offsets), dictionary.text] : []),
  ]);
  return loadedArtifact(describe(typeIdentity(frame.type), frame.length, parts, bytes), bytes, async () => frame);
}

function sealRecord(schema: Identity, record: JsonObject): LoadedArtifact {
  const text = canonicalJson(record);
  const bytes = Buffer.from(text);
  return loadedArtifact(describe(schema, 1, [bytes], bytes), bytes, async () => JSON.parse(text));
}

/** It keeps a copy, since whoever gave the bytes can still change them. */
function sealBytes(schema: Identity, given: Uint8Array): LoadedArtifact {
  const bytes = new Uint8Array(given);
  return loadedArtifact(describe(schema, 1, [bytes], bytes), bytes, async () => new Uint8Array(bytes));
}

/** Seals a value that `decode` gave. */
export async function sealDecoded(schema: Identity, value: Value): Promise<LoadedArtifact> {
  if (value instanceof Frame) return sealFrame(value);
  return value instanceof Uint8Array ? sealBytes(schema, value) : sealRecord(schema, value);
}

/** Seals whatever an operation gave for a port: a frame, a list of rows, a record or bytes. */
export async function seal(type: DataType, value: unknown): Promise<LoadedArtifact> {
  if (type.kind === 'bytes') {
    if (!(value instanceof Uint8Array)) throw new TypeError('expected a Uint8Array');
    return sealBytes(typeIdentity(type), value);
  }
  if (type.kind === 'record') {
    if (!isObject(value)) throw new TypeError('expected a record');
    return sealRecord(typeIdentity(type), checkFields(type.fields, value));
  }
  if (value instanceof Frame) return sealFrame(isOpen(type) ? value : value.as(type));
  if (!Array.isArray(value)) throw new TypeError('expected a frame or a list of rows');
  return sealFrame(Frame.fromRows(type, value));
}

/** Decodes a file whose checksum has been checked. The kind is Rey's. */
export async function decode(kind: string, schema: Identity, bytes: Uint8Array): Promise<Value> {
  if (kind === 'native') return new Uint8Array(bytes);
  if (kind !== 'relation') return JSON.parse(Buffer.from(bytes).toString());
  const { definition, length, buffers } = (await loadArrow()).readArrow(bytes);
  return fromBuffers(relationFromDefinition(schema, definition), length, buffers);
}

/** With `rows`, the file need not be decoded. */
export function storedArtifact(type: DataType, blob: Blob, rows?: readonly Record<string, Scalar>[]): Artifact {
  let decoded: Promise<Value> | undefined;
  const open = async () => {
    if (rows && type.kind === 'relation') return Frame.fromRows(type, rows);
    const value = await decode(encodingOf(type).kind, typeIdentity(type), await blob.read());
    return type.kind === 'relation' && !isOpen(type) ? (value as Frame).as(type) : value;
  };
  return {
    info: blob.info,
    read: () => blob.read(),
    value: () => (decoded ??= open()),
  };
}

/** As a run lists it: bytes by their id and size. A record with no member stands for nothing, and is left out. */
export function asOutput(value: Value | undefined, id: Digest | undefined): JsonObject | JsonObject[] | undefined {
  if (value instanceof Frame) return documentRows(value);
  if (value instanceof Uint8Array) return { artifact_id: id!, size: value.length };
  return value && Object.keys(value).length > 0 ? value : undefined;
}

/** The member of a run document that says which cells are floats. A run with none lacks it. */
export function floatColumnsOf(outputs: Readonly<Record<string, Value>>): { float_columns?: Record<string, string[]> } {
  const names = mapValues(outputs, (value) => (value instanceof Frame ? floatNames(value.type) : []));
  const entries = Object.entries(names).filter(([, floats]) => floats.length > 0);
  return entries.length > 0 ? { float_columns: Object.fromEntries(entries) } : {};
}

/** A relation's columns in their order, which its rows as JSON do not keep. */
export function columnNames(value: Value | undefined): string[] | undefined {
  return value instanceof Frame ? Object.keys(value.type.columns) : undefined;
}
