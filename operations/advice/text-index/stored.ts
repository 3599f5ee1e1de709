// The index in the memo. Each segment has a slot, and a new one overwrites it, so the index does not grow with history.
// Every entry starts with its segment's id, so that one which another process has replaced counts as lost.
import { createHash } from 'node:crypto';
import type { Memo } from '../../../src/sdk/tools.js';
import type { Segment } from './segment.js';

/** What the index holds: the searched files of one commit, in a stack of segments, the largest first. */
export interface Catalog {
  readonly commit: string;
  readonly partialClone: string | null;
  /** `stale` are those of a segment's files that the commit no longer has. */
  readonly segments: readonly { readonly id: string; readonly stale: readonly number[] }[];
  /** The files whose blobs were missing. */
  readonly missing: readonly { readonly path: string; readonly blob: string }[];
}

interface Header {
  readonly shardBits: number;
  readonly paths: readonly string[];
  readonly blobs: readonly string[];
  readonly words: readonly number[];
}

const ID_LENGTH = 64;
const toJson = (value: unknown) => Buffer.from(JSON.stringify(value));
const fromJson = <T>(bytes: Uint8Array | undefined): T | undefined =>
  bytes && JSON.parse(new TextDecoder().decode(bytes));

export const loadCatalog = (memo: Memo) => fromJson<Catalog>(memo.get('catalog'));
export const saveCatalog = (memo: Memo, catalog: Catalog) => memo.put('catalog', toJson(catalog));

export function loadSegment(memo: Memo, slot: number, id: string): Segment | undefined {
  const entry = (name: string | number) => {
    const bytes = memo.get(`${slot} ${name}`);
    return bytes && Buffer.from(id).equals(bytes.subarray(0, ID_LENGTH)) ? bytes.subarray(ID_LENGTH) : undefined;
  };
  const header = fromJson<Header>(entry('header'));
  if (!header) return undefined;
  const { shardBits, paths, blobs, words } = header;
  return {
    shardBits,
    files: paths.map((path, at) => ({ path, blob: blobs[at]!, words: words[at]! })),
    shard(index) {
      const bytes = entry(index);
      // The copy is aligned.
      return bytes && new Uint32Array(new Uint8Array(bytes).buffer);
    },
  };
}

/** Returns the segment's id. */
export function saveSegment(memo: Memo, slot: number, { files, shardBits, shard }: Segment): string {
  const header = toJson({
    shardBits,
    paths: files.map(({ path }) => path),
    blobs: files.map(({ blob }) => blob),
    words: files.map(({ words }) => words),
  } satisfies Header);
  const id = createHash('sha256').update(header).digest('hex');
  const put = (name: string | number, bytes: Uint8Array) =>
    memo.put(`${slot} ${name}`, Buffer.concat([Buffer.from(id), bytes]));
  for (let index = 0; index < 2 ** shardBits; index++) {
    const { buffer, byteOffset, byteLength } = shard(index)!;
    put(index, new Uint8Array(buffer, byteOffset, byteLength));
  }
  put('header', header);
  return id;
}
