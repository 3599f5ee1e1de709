import type { RowOf } from '../../../src/sdk/index.js';
import { append, baseName, readable } from '../../../src/sdk/index.js';
import { ecosystemNamed, type IMPORTS, type MEMBERS, type PARSED } from '../../source/index.js';

/** What one file's imports say of another file. */
export interface Route {
  /** The fewest steps that lead there, if any do. */
  readonly hops?: number;
  /** Whether the two lie in a package whose files need no import. */
  readonly isPossible?: boolean;
  /** The nearest file that it reaches, and whose own imports are not all known. */
  readonly blindSpot?: { readonly caveat: string; readonly because_path: string; readonly hops: number };
}

/** No path holds a NUL, so a package's node is never a file's. */
const packageNode = (name: string) => `\0${name}`;

/** The files that an import runs beside its target, such as those that initialise the packages on its way. */
function alsoLoadedBy({ ecosystem, path, name, target }: RowOf<typeof IMPORTS>): string[] {
  if (target === null) return [];
  return ecosystemNamed(ecosystem)?.alsoLoads?.({ path, name, target }) ?? [];
}

/** Which files import which, and where that is not known. */
export class ImportGraph {
  readonly #certain = new Map<string, string[]>();
  /** Also within a package whose files need no import. */
  readonly #possible = new Map<string, string[]>();
  readonly #caveats = new Map<string, string>();
  readonly #states = new Map<string, string>();

  constructor(
    imports: readonly RowOf<typeof IMPORTS>[],
    members: readonly RowOf<typeof MEMBERS>[],
    parsed: readonly RowOf<typeof PARSED>[],
  ) {
    const link = (from: string, to: string, isCertain: boolean) => {
      if (isCertain) append(this.#certain, from, to);
      append(this.#possible, from, to);
    };
    const nameOf = (path: string) => readable(baseName(path));
    for (const { path, state } of parsed) {
      this.#states.set(path, state);
      if (state === 'recovered') this.#caveats.set(path, `${nameOf(path)} was not parsed whole`);
      else if (state !== 'parsed') this.#caveats.set(path, `${nameOf(path)} was not parsed`);
    }
    for (const row of imports) {
      const { path, line, target, target_package, resolution } = row;
      if (resolution === 'resolved') link(path, target ?? packageNode(target_package!), true);
      else if (resolution !== 'external' && !this.#caveats.has(path))
        this.#caveats.set(path, `${resolution} import at ${nameOf(path)}:${line}`);
      for (const file of alsoLoadedBy(row)) if (this.isCode(file)) link(path, file, true);
    }
    for (const { package: name, path, exported, implicit } of members) {
      if (exported) link(packageNode(name), path, true);
      if (!implicit) continue;
      link(path, packageNode(name), false);
      if (!exported)
        for (const [from, to] of [
          [path, packageNode(`tests of ${name}`)],
          [packageNode(`tests of ${name}`), path],
        ])
          link(from!, to!, false);
    }
  }

  isCode(path: string): boolean {
    return this.#states.has(path);
  }

  /** At least in part. */
  isParsed(path: string): boolean {
    return this.#states.get(path) === 'parsed' || this.#states.get(path) === 'recovered';
  }

  /** Each node that can be reached, nearest first, with the files that it takes to get there. */
  #walk(start: string, edges: ReadonlyMap<string, string[]>): Map<string, number> {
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

  from(start: string): (other: string) => Route {
    const certain = this.#walk(start, this.#certain);
    let possible: Map<string, number> | undefined;
    let blindSpot: Route['blindSpot'];
    return (other) => {
      if (certain.has(other)) return { hops: certain.get(other) };
      if (!possible) {
        possible = this.#walk(start, this.#possible);
        const open = [...possible.keys()].find((node) => this.#caveats.has(node));
        if (open) blindSpot = { caveat: this.#caveats.get(open)!, because_path: open, hops: possible.get(open)! };
      }
      return { isPossible: possible.has(other), blindSpot };
    };
  }
}
