import { pathMatcher } from '../../../src/sdk/index.js';
import type { Rule } from '../relations.js';
import { findTangles } from './cycles.js';
import { type Break, forbiddenImports } from './forbidden.js';
import { matchersOf, type PathTest } from './matchers.js';
import type { Tree } from './tree.js';

/** What broke the rules before a change. A break is a file's import of a target, on whatever line. */
export class Baseline {
  readonly #old: Tree;
  readonly #renames: ReadonlyMap<string, string>;
  /** What became of each package that is gone. */
  readonly #successors = new Map<string, string | undefined>();

  constructor(old: Tree, now: Tree, renames: ReadonlyMap<string, string>) {
    this.#old = old;
    this.#renames = renames;
    const packageOf = new Map([...now.packages].flatMap(([name, { files }]) => files.map((path) => [path, name])));
    for (const [name, { files }] of old.packages) {
      if (!now.packages.has(name))
        this.#successors.set(name, files.map((path) => packageOf.get(this.#today(path))).find(Boolean));
    }
  }

  #today(path: string): string {
    return this.#renames.get(path) ?? path;
  }

  /** A glob that matched nothing then may name a folder that the change renamed, so it goes by today's paths. */
  #matcherOf(globs: readonly string[]): PathTest {
    const tests = globs.map((glob) => {
      const fits = pathMatcher([glob.replace(/^!/, '') || '**']);
      const fitted = this.#old.paths.some(fits);
      return { takes: !glob.startsWith('!'), fits: (path: string) => fits(fitted ? path : this.#today(path)) };
    });
    return (path) => tests.findLast(({ fits }) => fits(path))?.takes ?? tests[0]?.takes === false;
  }

  /** Tells whether a break of this rule was there before. */
  testFor(rule: Rule): (it: Break) => boolean {
    if (this.#old.paths.length === 0) return () => false;
    const matchers = matchersOf(rule, (globs) => this.#matcherOf(globs));
    const { breaks } = rule.is_acyclic ? findTangles(this.#old, matchers) : forbiddenImports(this.#old, matchers);
    const known = new Set(
      breaks.flatMap(({ found: { path, name, target, target_package } }) =>
        keysOf({
          path: this.#today(path),
          name,
          target: target && this.#today(target),
          target_package: this.#successors.get(target_package!) ?? target_package,
        }),
      ),
    );
    return ({ found }) => keysOf(found).some((key) => known.has(key));
  }
}

type Edge = Pick<Break['found'], 'path' | 'name' | 'target' | 'target_package'>;

/** An import is the same if it leads to the same place, or if it is written as it was. */
function keysOf({ path, name, target, target_package }: Edge): string[] {
  const place = target ?? target_package;
  return [`${path}\0name ${name}`, ...(place === null ? [] : [`${path}\0to ${place}`])];
}
