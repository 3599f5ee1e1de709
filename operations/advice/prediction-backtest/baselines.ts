import type { Frame } from '../../../src/sdk/index.js';
import { type CHANGES, runsOf } from '../../git/index.js';

const FREQUENT_WINDOW = 500;
const TARMAQ_MAX_FILES = 30;

/** The two published methods, on paths as they were, with no renames followed. A path is its id, which sorts as it does. */
export class Baselines {
  readonly #changes: Frame<typeof CHANGES>;
  readonly #commits: ReturnType<typeof runsOf>;
  readonly #exists = new Set<number>();
  /** For each path, the small commits that changed it. */
  readonly #baskets = new Map<number, Float64Array[]>();
  #frequent: number[] = [];
  #learned = 0;

  constructor(changes: Frame<typeof CHANGES>) {
    this.#changes = changes;
    this.#commits = runsOf(changes.columns.position.values);
  }

  /** Learns every commit before a position. */
  learnUpTo(limit: number): void {
    const paths = this.#changes.columns.path.values;
    for (; this.#learned < this.#commits.length && this.#commits[this.#learned]!.position < limit; this.#learned++) {
      const { start, end } = this.#commits[this.#learned]!;
      const basket = paths.subarray(start, end);
      for (const [index, path] of basket.entries()) {
        if (this.#changes.cell('status', start + index) === 'D') this.#exists.delete(path);
        else this.#exists.add(path);
        if (!this.#baskets.has(path)) this.#baskets.set(path, []);
        if (basket.length <= TARMAQ_MAX_FILES) this.#baskets.get(path)!.push(basket);
      }
    }
    const counts = new Map<number, number>();
    for (const { position, start, end } of this.#commits.slice(
      Math.max(0, this.#learned - FREQUENT_WINDOW),
      this.#learned,
    )) {
      if (position < limit - FREQUENT_WINDOW) continue;
      for (const path of paths.subarray(start, end))
        if (this.#exists.has(path)) counts.set(path, (counts.get(path) ?? 0) + 1);
    }
    this.#frequent = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).map(([path]) => path);
  }

  frequent(query: readonly number[]): number[] {
    return this.#frequent.filter((path) => !query.includes(path));
  }

  /** Rolfsnes et al., 2016: rules from the commits that overlap the query most, by support and then confidence. */
  tarmaq(query: readonly number[]): number[] {
    const overlaps = new Map<Float64Array, number[]>();
    let largest = 0;
    for (const path of query) {
      for (const basket of this.#baskets.get(path) ?? []) {
        if (!overlaps.has(basket)) overlaps.set(basket, []);
        largest = Math.max(largest, overlaps.get(basket)!.push(path));
      }
    }
    const byOverlap = new Map<string, { commits: number; support: Map<number, number> }>();
    for (const [basket, overlap] of overlaps) {
      if (overlap.length < largest) continue;
      const group = byOverlap.get(overlap.join()) ?? { commits: 0, support: new Map<number, number>() };
      byOverlap.set(overlap.join(), group);
      group.commits++;
      for (const path of basket) group.support.set(path, (group.support.get(path) ?? 0) + 1);
    }
    const rules = [...byOverlap.values()].flatMap(({ commits, support }) =>
      Array.from(support, ([path, count]) => ({ path, count, commits })),
    );
    // At equal support, fewer commits is higher confidence.
    rules.sort((a, b) => b.count - a.count || a.commits - b.commits || a.path - b.path);
    return [...new Set(rules.map(({ path }) => path))].filter(
      (path) => this.#exists.has(path) && !query.includes(path),
    );
  }
}
