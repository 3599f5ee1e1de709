import type { Postings, TextFile, WantedKeys } from '../text/tree-text.js';
import { forEachPosting, type Segment, shardsFor } from './segment.js';

/** Gathers the postings of the wanted keys, one segment at a time. */
export class Collector {
  readonly #wanted: WantedKeys;
  readonly #files: TextFile[] = [];
  readonly #byKey = new Map<number, number[]>();

  constructor(wanted: WantedKeys) {
    this.#wanted = wanted;
    for (const key of wanted.keys()) this.#byKey.set(key, []);
  }

  /** Takes nothing, and returns false, if the cache has lost a part of the segment. */
  take(segment: Segment, stale: ReadonlySet<number>): boolean {
    const shards = shardsFor(segment, this.#byKey.keys());
    if (!shards) return false;
    const places = segment.files.map((file, at) => (stale.has(at) ? -1 : this.#files.push(file) - 1));
    for (const [key, listed] of this.#byKey) {
      const most = 2 * this.#wanted.get(key)!;
      forEachPosting(segment, shards, key, (file, count) => {
        const place = places[file]!;
        // A large count takes several postings.
        if (listed.at(-2) === place) listed[listed.length - 1]! += count;
        else if (place >= 0) listed.push(place, count);
        return listed.length <= most;
      });
      if (listed.length > most) this.#byKey.delete(key);
    }
    return true;
  }

  postings(missing: number): Postings {
    return { files: this.#files, byKey: this.#byKey, missing };
  }
}
