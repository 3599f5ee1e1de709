// Follows uses from a changed file to tests. A step counts for less the more files take it.
import { baseName } from '../../../src/sdk/index.js';
import type { Clue } from './clue.js';
import type { Definition, Graph } from './graph.js';

const MOST_CALLS = 4;
const CALL_STEP = 0.5;
const IMPORT_STEP = 0.3;

/** One that many tests share tells little of which to run first. */
const shared = (strength: number, among: number) => strength / Math.sqrt(among);

/** The tests that use what the change touched, or what calls that. */
export function byReferences(
  because: string,
  touched: readonly Definition[],
  graph: Graph,
  suite: ReadonlySet<string>,
): Clue[] {
  const clues: Clue[] = [];
  const seen = new Set(touched);
  let front = touched.map((at) => ({ at, origin: at, strength: 1, inferred: false }));
  for (let calls = 0; calls < MOST_CALLS; calls++) {
    const next: typeof front = [];
    for (const { at, origin, strength, inferred } of front.sort((a, b) => b.strength - a.strength)) {
      const uses = graph.usesOf(at);
      const tests = new Map(uses.flatMap((use) => (suite.has(use.path) ? [[use.path, use] as const] : [])));
      const reason = `uses ${at.name}, which ${at === origin ? 'changed' : `leads to ${origin.name}`}`;
      for (const [test, use] of tests) {
        const clue = { test, because, reason, strength: shared(strength, tests.size) };
        clues.push({
          ...clue,
          kind: 'reference',
          inferred: inferred || (use.inferred && !graph.importersOf(at.path).includes(test)),
        });
      }
      const onward = shared(
        strength * CALL_STEP,
        new Set(uses.flatMap(({ path }) => (suite.has(path) ? [] : path))).size,
      );
      for (const use of uses) {
        const caller = suite.has(use.path) ? undefined : graph.definitionAt(use.path, use.line);
        if (!caller || seen.has(caller)) continue;
        seen.add(caller);
        next.push({
          at: caller,
          origin,
          strength: onward,
          inferred: inferred || (use.inferred && use.path !== at.path),
        });
      }
    }
    front = next;
  }
  return clues;
}

/** The tests that import or refer to a file, however indirectly. */
export function byImports(because: string, from: string, graph: Graph, suite: ReadonlySet<string>): Clue[] {
  const clues: Clue[] = [];
  const seen = new Set([from]);
  const queue = [{ path: from, strength: 1, inferred: false }];
  for (const { path, strength, inferred } of queue) {
    const importers = new Set(graph.importersOf(path));
    const users = graph.usersOf(path);
    const tests = users.filter((user) => suite.has(user)).length;
    for (const user of users.filter((it) => !seen.has(it))) {
      seen.add(user);
      const step = { inferred: inferred || !importers.has(user) };
      const among = suite.has(user) ? tests : users.length - tests;
      queue.push({ ...step, path: user, strength: shared(strength * IMPORT_STEP, among) });
      if (!suite.has(user)) continue;
      const verb = importers.has(user) ? 'imports' : 'uses';
      const reason = `${verb} ${baseName(from)}${path === from ? '' : ` through ${baseName(path)}`}`;
      clues.push({ ...step, test: user, because, kind: 'import', reason, strength: shared(strength, tests) });
    }
  }
  return clues;
}
