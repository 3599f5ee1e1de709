import type { Providers } from '../../../src/sdk/index.js';

type Memo = Providers['memo'];

/** A memo entry is a file, which costs about as much to write as a blob does to parse, so many blobs share one. */
const SHARDS = 64;
/** How many blobs a shard keeps beyond those of the latest run, for other branches and revisions. */
const MOST_UNUSED = 512;

interface Shard<Parse> {
  /** The least recently used comes first. */
  readonly parses: Map<string, Parse>;
  readonly used: Set<string>;
  isChanged: boolean;
}

/** The parses of blobs, by a key that starts with the blob's id. A parse holds no path. */
export class ParseCache<Parse> {
  readonly #memo: Memo;
  readonly #shards = new Map<string, Shard<Parse>>();

  constructor(memo: Memo) {
    this.#memo = memo;
  }

  #shardOf(key: string): Shard<Parse> {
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
