import { type BlobEnds, HEAD_BYTES, TAIL_BYTES, type WantedBlob } from '../../types.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed } from '../process.js';

const HEADER = /^([0-9a-f]+) (?:missing|\w+ (\d+))$/;
const MAX_HEADER = 200;
const NOTHING = Buffer.alloc(0);

/** Streams `cat-file`'s answers. Without contents, each has only its size. A missing blob has `undefined`. */
async function scan(
  read: ObjectReader,
  ids: readonly string[],
  withContents: boolean,
  signal: AbortSignal,
  onBlob: (index: number, blob: (BlobEnds & { size: number }) | undefined) => void,
): Promise<void> {
  let done = 0;
  let header = '';
  let open: { size: number; seen: number; heads: Buffer[]; tail: Buffer } | undefined;

  function takeHeader(chunk: Buffer): Buffer {
    const end = chunk.indexOf(10);
    header += chunk.toString('latin1', 0, end === -1 ? chunk.length : end);
    if (header.length > MAX_HEADER) throw malformed('something other than objects');
    if (end === -1) return NOTHING;
    const [, id, size] = HEADER.exec(header) ?? [];
    if (id === undefined || id !== ids[done]) throw malformed('something other than the objects asked for');
    header = '';
    if (size === undefined) onBlob(done++, undefined);
    else if (withContents) open = { size: Number(size), seen: 0, heads: [], tail: NOTHING };
    else onBlob(done++, { size: Number(size), head: NOTHING, tail: NOTHING });
    return chunk.subarray(end + 1);
  }

  function takeContent(chunk: Buffer, blob: NonNullable<typeof open>): Buffer {
    const part = chunk.subarray(0, blob.size - blob.seen);
    if (blob.seen < HEAD_BYTES) blob.heads.push(part.subarray(0, HEAD_BYTES - blob.seen));
    blob.tail = Buffer.concat([blob.tail, part.subarray(-TAIL_BYTES)]).subarray(-TAIL_BYTES);
    blob.seen += part.length;
    // A line end follows the content.
    if (part.length === chunk.length) return NOTHING;
    open = undefined;
    onBlob(done++, { size: blob.size, head: Buffer.concat(blob.heads), tail: blob.tail });
    return chunk.subarray(part.length + 1);
  }

  if (ids.length === 0) return;
  await read({
    args: ['cat-file', withContents ? '--batch' : '--batch-check', '--buffer'],
    input: `${ids.join('\n')}\n`,
    signal,
    onOutput(chunk) {
      let rest = chunk;
      while (rest.length > 0) rest = open ? takeContent(rest, open) : takeHeader(rest);
    },
  });
  if (done < ids.length || header !== '') throw malformed('a list of objects that stops short');
}

/** See `GitProvider.blobEnds`. */
export async function readBlobEnds(
  read: ObjectReader,
  wanted: readonly WantedBlob[],
  signal: AbortSignal,
  onBlob: (index: number, ends: BlobEnds | undefined) => void,
): Promise<void> {
  const idsAt = (indexes: readonly number[]) => indexes.map((index) => wanted[index]!.id);
  const all = [...wanted.keys()];
  const limited = all.filter((index) => wanted[index]!.most !== undefined);
  const toRead = all.filter((index) => wanted[index]!.most === undefined);
  await scan(read, idsAt(limited), false, signal, (at, blob) => {
    const index = limited[at]!;
    if (blob && blob.size <= wanted[index]!.most!) toRead.push(index);
    else onBlob(index, blob);
  });
  await scan(read, idsAt(toRead), true, signal, (at, blob) => onBlob(toRead[at]!, blob));
}
