// Follows uses from changed files to tests. A step counts for less the more files take it.
import { append, baseName } from '../../../src/sdk/index.js';
import type { Clue } from './clue.js';
import type { Definition, Graph } from './graph.js';

const MOST_CALLS = 4;
const CALL_STEP = 0.5;
const IMPORT_STEP = 0.3;
/** One thing's users are followed for only so many changed files, so that a huge change costs no more than a large one. */
const MOST_VISITS = 30;

/** What many share tells little of which to run first. */
const shared = (strength: number, among: number) => strength / Math.sqrt(among);

interface Step {
  readonly at: Definition;
  /** The changed definition that it leads to. */
  readonly origin: Definition;
  readonly strength: number;
  readonly inferred: boolean;
}

export class Reach {
  readonly #graph: Graph;
  readonly #suite: ReadonlySet<string>;
  readonly #visits = new Map<string | Definition, number>();
  /** What each file that was reached uses. */
  readonly #used = new Map<string, string[]>();

  constructor(graph: Graph, suite: ReadonlySet<string>) {
    this.#graph = graph;
    this.#suite = suite;
  }

  #visit(thing: string | Definition): number {
    return this.#visits.set(thing, (this.#visits.get(thing) ?? 0) + 1).get(thing)!;
  }

  /** A use matches by name alone, unless it is in the same file or one that imports it. */
  #isGuess(user: string, path: string): boolean {
    return user !== path && !this.#graph.importersOf(path).has(user);
  }

  /** The tests that use what the change touched, or what calls that. */
  byReferences(because: string, touched: readonly Definition[]): Clue[] {
    const clues: Clue[] = [];
    const seen = new Set(touched);
    let front: Step[] = touched.map((at) => ({ at, origin: at, strength: 1, inferred: false }));
    for (let calls = 0; calls < MOST_CALLS; calls++) {
      const next: Step[] = [];
      for (const { at, origin, strength, inferred: soFar } of front.sort((a, b) => b.strength - a.strength)) {
        if (this.#visit(at) > MOST_VISITS && at !== origin) continue;
        const uses = this.#graph.usesOf(at);
        const users = new Set(uses.map(({ path }) => path));
        const tests = new Set([...users].filter((path) => this.#suite.has(path)));
        const reason = `uses ${at.name}, which ${at === origin ? 'changed' : `leads to ${origin.name}`}`;
        const [ofTest, ofCaller] = [
          shared(strength, tests.size),
          shared(strength * CALL_STEP, users.size - tests.size),
        ];
        for (const use of uses) {
          const inferred = soFar || (use.inferred && this.#isGuess(use.path, at.path));
          if (tests.delete(use.path))
            clues.push({ test: use.path, because, kind: 'reference', reason, strength: ofTest, inferred });
          const caller = this.#suite.has(use.path) ? undefined : this.#graph.definitionAt(use.path, use.line);
          if (!caller || seen.has(caller)) continue;
          seen.add(caller);
          next.push({ at: caller, origin, strength: ofCaller, inferred });
        }
      }
      front = next;
    }
    return clues;
  }

  /** The tests that import or refer to a file, however indirectly. `from` is its path before the change. */
  byImports(because: string, from: string): Clue[] {
    const clues: Clue[] = [];
    const seen = new Set([from]);
    const queue = [{ path: from, strength: 1, inferred: false }];
    for (const { path, strength, inferred: soFar } of queue) {
      const visits = this.#visit(path);
      if (visits > MOST_VISITS && path !== from) continue;
      const users = this.#graph.usersOf(path);
      if (visits === 1) for (const user of users) append(this.#used, user, path);
      const tests = users.filter((user) => this.#suite.has(user)).length;
      for (const user of users.filter((it) => !seen.has(it))) {
        seen.add(user);
        const [isTest, isGuess] = [this.#suite.has(user), this.#isGuess(user, path)];
        const inferred = soFar || isGuess;
        queue.push({
          path: user,
          inferred,
          strength: shared(strength * IMPORT_STEP, isTest ? tests : users.length - tests),
        });
        const reason = `${isGuess ? 'uses' : 'imports'} ${baseName(from)}${path === from ? '' : ` through ${baseName(path)}`}`;
        if (isTest)
          clues.push({ test: user, because, kind: 'import', reason, strength: shared(strength, tests), inferred });
      }
    }
    return clues;
  }

  /** Of the files that `byImports` has come by, those that some test uses, however indirectly. */
  tested(): Set<string> {
    const found = new Set(this.#suite);
    for (const user of found) for (const path of this.#used.get(user) ?? []) found.add(path);
    return found;
  }
}
