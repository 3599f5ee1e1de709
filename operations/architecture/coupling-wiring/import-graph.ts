import type { RowOf } from '../../../src/sdk/index.js';
import { append, baseName, readable } from '../../../src/sdk/index.js';
import { ecosystemNamed, type IMPORTS, type MEMBERS, type PARSED, type USES } from '../../source/index.js';

/** What one file's imports and references say of another file. */
export interface Route {
  /** The fewest steps that lead there, if any do. */
  readonly hops?: number;
  /** Whether one of them has to be a reference that only its name suggests. */
  readonly isInferred?: boolean;
  /** The nearest file that it reaches, and whose own imports are not all known. */
  readonly blindSpot?: { readonly caveat: string; readonly because_path: string; readonly hops: number };
}

interface Code {
  readonly imports: readonly RowOf<typeof IMPORTS>[];
  readonly uses: readonly RowOf<typeof USES>[];
  readonly members: readonly RowOf<typeof MEMBERS>[];
  readonly parsed: readonly RowOf<typeof PARSED>[];
}

/** No path holds a NUL, so a package's node is never a file's. */
const packageNode = (name: string) => `\0${name}`;
const nameOf = (path: string) => readable(baseName(path));

/** The files that an import runs beside its target, such as those that initialise the packages on its way. */
function alsoLoadedBy({ ecosystem, path, name, target }: RowOf<typeof IMPORTS>): string[] {
  if (target === null) return [];
  return ecosystemNamed(ecosystem)?.alsoLoads?.({ path, name, target }) ?? [];
}

/** Each node that can be reached, nearest first, with the files that it takes to get there. */
function walk(start: string, edges: ReadonlyMap<string, string[]>): Map<string, number> {
  const hops = new Map([[start, 0]]);
  const reach = (from: string, count: number) => {
    for (const to of edges.get(from) ?? []) {
      if (hops.has(to)) continue;
      hops.set(to, count);
      if (to.startsWith('\0')) reach(to, count);
    }
  };
  for (const [node, count] of hops) if (!node.startsWith('\0')) reach(node, count + 1);
  return hops;
}

/** Which files import or refer to which, and where that is not known. */
export class ImportGraph {
  readonly #observed = new Map<string, string[]>();
  /** With the inferred references too. */
  readonly #all = new Map<string, string[]>();
  readonly #caveats = new Map<string, string>();
  readonly #states = new Map<string, string>();

  constructor({ imports, uses, members, parsed }: Code) {
    for (const { path, state } of parsed) {
      this.#states.set(path, state);
      if (state === 'recovered') this.#caveats.set(path, `${nameOf(path)} was not parsed whole`);
      else if (state !== 'parsed') this.#caveats.set(path, `${nameOf(path)} was not parsed`);
    }
    for (const row of imports) {
      const { path, line, target, target_package, resolution } = row;
      if (resolution === 'resolved') this.#link(path, target ?? packageNode(target_package!));
      else if (resolution !== 'external' && !this.#caveats.has(path))
        this.#caveats.set(path, `${resolution} import at ${nameOf(path)}:${line}`);
      for (const file of alsoLoadedBy(row)) if (this.isCode(file)) this.#link(path, file);
    }
    for (const { path, target, evidence } of uses) this.#link(path, target, evidence === 'observed');
    for (const { package: name, path, exported, implicit } of members) {
      // In a package such as Go's, references say which of its files are used, but none can lead to an unparsed one.
      const isReached = exported && !(implicit && this.isParsed(path));
      if (isReached) this.#link(packageNode(name), path, !implicit);
      if (implicit) this.#link(path, packageNode(name), false);
    }
  }

  #link(from: string, to: string, isObserved = true): void {
    if (isObserved) append(this.#observed, from, to);
    append(this.#all, from, to);
  }

  isCode(path: string): boolean {
    return this.#states.has(path);
  }

  /** At least in part. */
  isParsed(path: string): boolean {
    return this.#states.get(path) === 'parsed' || this.#states.get(path) === 'recovered';
  }

  from(start: string): (other: string) => Route {
    const observed = walk(start, this.#observed);
    let all: Map<string, number> | undefined;
    let blindSpot: Route['blindSpot'];
    return (other) => {
      if (observed.has(other)) return { hops: observed.get(other) };
      if (!all) {
        all = walk(start, this.#all);
        const open = [...all.keys()].find((node) => this.#caveats.has(node));
        if (open) blindSpot = { caveat: this.#caveats.get(open)!, because_path: open, hops: all.get(open)! };
      }
      return all.has(other) && this.isParsed(other) ? { hops: all.get(other), isInferred: true } : { blindSpot };
    };
  }
}
