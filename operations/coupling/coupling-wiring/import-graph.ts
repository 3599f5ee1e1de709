import type { RowOf } from '../../../src/sdk/index.js';
import { append } from '../../../src/sdk/index.js';
import { ecosystemNamed, type IMPORTS, type MEMBERS, type PARSED } from '../../source/index.js';

export interface Doubt {
  readonly why: string;
  readonly because_path: string;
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
  readonly #doubts = new Map<string, string>();
  readonly #code = new Set<string>();

  constructor(
    imports: readonly RowOf<typeof IMPORTS>[],
    members: readonly RowOf<typeof MEMBERS>[],
    parsed: readonly RowOf<typeof PARSED>[],
  ) {
    const link = (from: string, to: string, isCertain: boolean) => {
      if (isCertain) append(this.#certain, from, to);
      append(this.#possible, from, to);
    };
    for (const { path, target, target_package, resolution } of imports) {
      if (resolution === 'resolved') link(path, target ?? packageNode(target_package!), true);
      else if (resolution !== 'external') this.#doubts.set(path, `has an ${resolution} import`);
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
    for (const { path, state } of parsed) {
      this.#code.add(path);
      if (state !== 'parsed')
        this.#doubts.set(path, state === 'recovered' ? 'could not be parsed whole' : 'was not parsed');
    }
    for (const row of imports)
      for (const file of alsoLoadedBy(row)) if (this.#code.has(file)) link(row.path, file, true);
  }

  isCode(path: string): boolean {
    return this.#code.has(path);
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

  /** For each other file: how many imports lead to it, or why that cannot be ruled out, or undefined if it can. */
  from(start: string): (other: string) => number | Doubt | undefined {
    const certain = this.#walk(start, this.#certain);
    let possible: Map<string, number> | undefined;
    let open: string | undefined;
    return (other) => {
      if (certain.has(other)) return certain.get(other);
      if (!possible) {
        possible = this.#walk(start, this.#possible);
        open = [...possible.keys()].find((node) => this.#doubts.has(node));
      }
      if (possible.has(other)) return { why: 'can be reached within its package, with no import', because_path: other };
      return open === undefined ? undefined : { why: this.#doubts.get(open)!, because_path: open };
    };
  }
}
