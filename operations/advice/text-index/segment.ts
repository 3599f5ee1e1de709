// A segment lists the keys of some files. Its postings are split by key into shards of a fixed size, so a question reads
// only as many shards as it has keys, however large the tree.
import { countKeys, kindOf, WORD } from '../text/keys.js';
import type { TextFile } from '../text/tree-text.js';

/** A posting is two 32-bit numbers: a file with a count, and then a key. As one 64-bit number, it sorts by key. */
const COUNT_BITS = 14;
const MOST_COUNT = 2 ** COUNT_BITS - 1;
const MOST_FILES = 2 ** (32 - COUNT_BITS);
const MOST_POSTINGS = 2 ** 23;
const POSTINGS_IN_SHARD = 2 ** 12;

export interface Segment {
  readonly files: readonly TextFile[];
  /** There are 2 to this power shards. */
  readonly shardBits: number;
  /** Undefined if the cache has lost it. */
  shard(index: number): Uint32Array | undefined;
}

const shardOf = (key: number, bits: number) => (bits === 0 ? 0 : key >>> (32 - bits));

export class SegmentBuilder {
  readonly files: TextFile[] = [];
  #postings = new Uint32Array(2 ** 12);
  #used = 0;

  get isFull(): boolean {
    return this.files.length === MOST_FILES || this.#used >= 2 * MOST_POSTINGS;
  }

  #post(key: number, count: number): void {
    if (this.#used === this.#postings.length) {
      const larger = new Uint32Array(2 * this.#used);
      larger.set(this.#postings);
      this.#postings = larger;
    }
    this.#postings[this.#used++] = (this.files.length << COUNT_BITS) | count;
    this.#postings[this.#used++] = key;
  }

  add(path: string, blob: string, text: string): void {
    let words = 0;
    countKeys(text).forEach((count, key) => {
      if (kindOf(key) === WORD) words += count;
      for (let left = count; left > 0; left -= MOST_COUNT) this.#post(key, Math.min(left, MOST_COUNT));
    });
    this.files.push({ path, blob, words });
  }

  finish(): Segment {
    const [postings, used] = [this.#postings, this.#used];
    const shardBits = 32 - Math.clz32(used / 2 / POSTINGS_IN_SHARD);
    const starts = new Uint32Array(2 ** shardBits + 1);
    for (let at = 0; at < used; at += 2) starts[shardOf(postings[at + 1]!, shardBits) + 1]! += 2;
    for (let shard = 1; shard < starts.length; shard++) starts[shard]! += starts[shard - 1]!;
    const [dealt, next] = [new Uint32Array(used), starts.slice()];
    for (let at = 0; at < used; at += 2) {
      const shard = shardOf(postings[at + 1]!, shardBits);
      dealt[next[shard]!++] = postings[at]!;
      dealt[next[shard]!++] = postings[at + 1]!;
    }
    const shards = Array.from({ length: 2 ** shardBits }, (_, shard) =>
      dealt.subarray(starts[shard], starts[shard + 1]),
    );
    for (const { buffer, byteOffset, length } of shards) new BigUint64Array(buffer, byteOffset, length / 2).sort();
    return { files: this.files, shardBits, shard: (index) => shards[index] };
  }
}

function firstPostingOf(shard: Uint32Array, key: number): number {
  let [low, high] = [0, shard.length / 2];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (shard[2 * middle + 1]! < key) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

/** The shards that hold these keys, by index. Undefined if one is lost. */
export function shardsFor(segment: Segment, keys: Iterable<number>): Map<number, Uint32Array> | undefined {
  const shards = new Map<number, Uint32Array>();
  for (const key of keys) {
    const index = shardOf(key, segment.shardBits);
    const shard = shards.get(index) ?? segment.shard(index);
    if (!shard) return undefined;
    shards.set(index, shard);
  }
  return shards;
}

/** Visits a key's postings for as long as `visit` returns true. */
export function forEachPosting(
  { shardBits }: Segment,
  shards: ReadonlyMap<number, Uint32Array>,
  key: number,
  visit: (file: number, count: number) => boolean,
): void {
  const [shard, unsigned] = [shards.get(shardOf(key, shardBits))!, key >>> 0];
  for (let at = firstPostingOf(shard, unsigned); at < shard.length && shard[at + 1] === unsigned; at += 2)
    if (!visit(shard[at]! >>> COUNT_BITS, shard[at]! & MOST_COUNT)) return;
}
