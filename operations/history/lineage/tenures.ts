const PAGE_BITS = 7;
const PAGE = 2 ** PAGE_BITS;
const UNTOUCHED = new Int32Array(PAGE);

/**
 * A tenure is one file's hold on one path, from the addition or rename that gave it. The id of a path is also that of
 * its first tenure, which began before the history does. A later one has a higher id.
 */
export class Tenures {
  /** For each, the one that had its path before it. */
  readonly #previous: number[];
  /** Those that a merge moved elsewhere, as when it puts another project into a folder. */
  readonly #movedByMerge = new Set<number>();
  readonly #renames: [number, number][] = [];
  readonly #rivals: [number, number][] = [];

  constructor(paths: number) {
    this.#previous = new Array(paths).fill(-1);
  }

  begin(previous: number): number {
    return this.#previous.push(previous) - 1;
  }

  rename(from: number, to: number, isByMerge = false): void {
    this.#renames.push([from, to]);
    if (isByMerge) this.#movedByMerge.add(from);
  }

  #follows(later: number, earlier: number): boolean {
    let at = later;
    while (at > earlier) at = this.#previous[at]!;
    return at === earlier;
  }

  /** Which of two branches' holds on a path a merge keeps. `ours` is the first parent's. */
  settle(ours: Hold, theirs: Hold): Hold {
    const [our, their] = [tenureOf(ours), tenureOf(theirs)];
    if (our === their) return ours | theirs;
    if (this.#follows(their, our)) return theirs;
    if (this.#follows(our, their) || isVacated(theirs) || this.#movedByMerge.has(their)) return ours;
    if (isVacated(ours)) return theirs;
    // Both branches added it, as a cherry-pick does.
    this.#rivals.push([their, our]);
    return ours;
  }

  /** For each tenure, one that stands for its whole file. Two of `live` are never one file, and each stands for itself. */
  files(live: ReadonlySet<number>): Int32Array {
    const leaders = Int32Array.from(this.#previous.keys());
    const leaderOf = (tenure: number) => {
      let at = tenure;
      while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]!]!;
      return at;
    };
    // A file that came to a path by a rename is known by where it came from.
    const renamed = new Set(this.#renames.map(([, to]) => to));
    const twins = this.#rivals.filter((pair) => !pair.some((tenure) => renamed.has(tenure)));
    for (const pair of [...this.#renames.toReversed(), ...twins]) {
      const [a, b] = [leaderOf(pair[0]), leaderOf(pair[1])];
      if (!live.has(a)) leaders[a] = b;
      else if (!live.has(b)) leaders[b] = a;
    }
    return leaders.map(leaderOf);
  }
}

/** Twice a tenure, and one more if its file has since been deleted or renamed. */
type Hold = number;

const tenureOf = (hold: Hold) => hold >> 1;
const isVacated = (hold: Hold) => (hold & 1) === 1;

/** The newest tenure of each path on one branch. Branches share the pages that neither has written to. */
export class Branch {
  readonly #pages: Int32Array[];
  readonly #own = new Set<Int32Array>();

  constructor(pages: Int32Array[]) {
    this.#pages = pages;
  }

  static over(paths: number): Branch {
    return new Branch(new Array(Math.ceil(paths / PAGE)).fill(UNTOUCHED));
  }

  fork(): Branch {
    this.#own.clear();
    return new Branch([...this.#pages]);
  }

  #get(path: number): Hold {
    return this.#pages[path >> PAGE_BITS]![path % PAGE] || 2 * path;
  }

  #set(path: number, hold: Hold): void {
    const index = path >> PAGE_BITS;
    if (!this.#own.has(this.#pages[index]!)) {
      this.#pages[index] = this.#pages[index]!.slice();
      this.#own.add(this.#pages[index]);
    }
    this.#pages[index]![path % PAGE] = hold;
  }

  /** A vacated one too: a path that is edited or live with no addition since is one that a merge kept. */
  at(path: number): number {
    return tenureOf(this.#get(path));
  }

  give(path: number, tenure: number): void {
    this.#set(path, 2 * tenure);
  }

  vacate(path: number): void {
    this.#set(path, this.#get(path) | 1);
  }

  merge(other: Branch, tenures: Tenures): void {
    for (const [index, theirs] of other.#pages.entries()) {
      const ours = this.#pages[index]!;
      if (ours === theirs || theirs === UNTOUCHED) continue;
      for (let slot = 0; slot < PAGE; slot++) {
        if (ours[slot] === theirs[slot]) continue;
        const path = index * PAGE + slot;
        const kept = tenures.settle(this.#get(path), other.#get(path));
        if (kept !== this.#get(path)) this.#set(path, kept);
      }
    }
  }
}
