import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import type { FileFacts } from './parse-files.js';

type Memo = Parameters<Run<typeof contract>>[0]['providers']['memo'];

/** What is kept for a blob. It holds no path. */
export interface Parse extends FileFacts {
  readonly bytes: number;
}

/** A memo entry is a file, which costs about as much to write as a blob does to parse, so many blobs share one. */
const SHARDS = 64;
/** How many blobs a shard keeps beyond those of the latest run, for other branches and revisions. */
const MOST_UNUSED = 512;

interface Shard {
  /** The least recently used comes first. */
  readonly parses: Map<string, Parse>;
  readonly used: Set<string>;
  isChanged: boolean;
}

/** The parses of blobs, by a key that starts with the blob's id. */
export class ParseCache {
  readonly #memo: Memo;
  readonly #shards = new Map<string, Shard>();

  constructor(memo: Memo) {
    this.#memo = memo;
  }

  #shardOf(key: string): Shard {
    const name = `parses ${Number.parseInt(key.slice(0, 2), 16) % SHARDS}`;
    if (!this.#shards.has(name)) {
      const kept = this.#memo.get(name);
      const parses = new Map<string, Parse>(kept && JSON.parse(Buffer.from(kept).toString()));
      this.#shards.set(name, { parses, used: new Set(), isChanged: false });
    }
    return this.#shards.get(name)!;
  }

  get(key: string): Parse | undefined {
    const shard = this.#shardOf(key);
    shard.used.add(key);
    return shard.parses.get(key);
  }

  set(key: string, parse: Parse): void {
    const shard = this.#shardOf(key);
    shard.used.add(key);
    shard.parses.set(key, parse);
    shard.isChanged = true;
  }

  /** Of two runs that save a shard at once, one loses its new parses, and only has to make them again. */
  save(): void {
    for (const [name, { parses, used, isChanged }] of this.#shards) {
      if (!isChanged) continue;
      const unused = [...parses].filter(([key]) => !used.has(key)).slice(-MOST_UNUSED);
      const current = [...parses].filter(([key]) => used.has(key));
      this.#memo.put(name, Buffer.from(JSON.stringify([...unused, ...current])));
    }
  }
}
