// The shortest cycle through each import. Listing every cycle would take exponential time.
import { append, compareUtf8, readable } from '../../../src/sdk/index.js';
import type { CyclicImport, Tangles } from './cycles.js';
import { sharedFolder } from './tree.js';

/** The edges that all searches together may follow, so that a tangle of many thousand files costs no more than that. */
const MOST_STEPS = 10_000_000;
/** What each search gets even so, which finds the short cycles. */
const LEAST_STEPS = 500;
const MOST_SPELLED = 20;

export interface Chain {
  readonly cycle: number;
  readonly cycle_files: number | null;
  readonly chain: string;
}

interface Traced {
  /** The first files on the cycle, from the importer. */
  readonly files: readonly string[];
  readonly length: number | null;
}

/** Searches backwards from one node at a time, and so finds the way back from all that it imports at once. */
class WayBack {
  readonly #tangles: Tangles;
  /** The node whose search last came to each node. The two others hold what that search found. */
  readonly #home: Int32Array;
  readonly #onward: Int32Array;
  readonly #filesLeft: Int32Array;

  constructor(tangles: Tangles) {
    this.#tangles = tangles;
    this.#home = new Int32Array(tangles.files.length).fill(-1);
    this.#onward = new Int32Array(tangles.files.length);
    this.#filesLeft = new Int32Array(tangles.files.length);
  }

  search(home: number, wanted: Set<number>, steps: number): void {
    const { previous, files } = this.#tangles;
    this.#home[home] = home;
    this.#filesLeft[home] = 1;
    const waiting = [home];
    let left = steps;
    for (const node of waiting) {
      for (const from of previous[node]!) {
        if (left-- === 0 || wanted.size === 0) return;
        if (this.#home[from] === home) continue;
        this.#home[from] = home;
        this.#onward[from] = node;
        this.#filesLeft[from] = this.#filesLeft[node]! + Number(files[from] !== undefined);
        wanted.delete(from);
        waiting.push(from);
      }
    }
  }

  trace({ found, target, from, to }: CyclicImport): Traced {
    if (this.#home[to] !== from) return { files: [found.path, target], length: null };
    const files = [found.path];
    for (let node = to; node !== from && files.length < MOST_SPELLED; node = this.#onward[node]!) {
      const file = this.#tangles.files[node];
      if (file !== undefined) files.push(file);
    }
    return { files, length: this.#filesLeft[to]! };
  }
}

function spell({ files, length }: Traced): string {
  const folder = readable(sharedFolder(files));
  const names = files.map((path) => readable(path).slice(folder === '.' ? 0 : folder.length + 1));
  const gap = length === null ? ['...'] : length > files.length ? [`${length - files.length} more`] : [];
  return [...names, ...gap, names[0]].join(' -> ');
}

/** The same from whichever file a cycle is entered. Those that are too long to spell share one. */
const identityOf = ({ files, length }: Traced) => (length === files.length ? files.toSorted().join('\0') : '');

/** A chain for each import. Cycles are numbered from the shortest. */
export function chainsOf(tangles: Tangles): Map<CyclicImport, Chain> {
  const byImporter = new Map<number, CyclicImport[]>();
  for (const it of tangles.breaks) append(byImporter, it.from, it);
  const steps = Math.max(LEAST_STEPS, Math.floor(MOST_STEPS / byImporter.size));
  const wayBack = new WayBack(tangles);
  const traced = [...byImporter].flatMap(([from, own]) => {
    wayBack.search(from, new Set(own.map(({ to }) => to)), steps);
    return own.map((it) => {
      const cycle = wayBack.trace(it);
      return { it, length: cycle.length, identity: identityOf(cycle), chain: spell(cycle) };
    });
  });

  const last = Number.MAX_SAFE_INTEGER;
  traced.sort((a, b) => (a.length ?? last) - (b.length ?? last) || compareUtf8(a.identity, b.identity));
  const numbers = new Map<string, number>();
  return new Map(
    traced.map(({ it, length, identity, chain }) => {
      if (!numbers.has(identity)) numbers.set(identity, numbers.size + 1);
      return [it, { cycle: numbers.get(identity)!, cycle_files: length, chain }];
    }),
  );
}
