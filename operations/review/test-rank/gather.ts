import { pathMatcher } from '../../../src/sdk/index.js';
import { readPairs } from '../../advice/index.js';
import type { FileChange, GitProvider, GitSource } from '../../git/index.js';
import { pathClassifier, type Settings } from '../../history/index.js';
import { isCode } from '../../source/index.js';
import { type ChangedFile, joinMoves } from '../moves.js';
import type { Past } from '../past.js';
import type { Clue } from './clue.js';
import type { Graph } from './graph.js';
import { byHistory } from './history.js';
import { nameMatcher } from './names.js';
import { Reach } from './reach.js';
import { findSuite } from './suite.js';
import { folderMatcher, Mentions } from './support.js';
import { changedLines, touchedDefinitions } from './touched.js';

/** The repository just before a change. */
export interface Before {
  readonly git: GitProvider;
  readonly source: GitSource;
  readonly settings: Settings;
  readonly paths: readonly string[];
  readonly graph: Graph;
  readonly past: Past;
}

/** The tests that there are after the change. */
export function suiteAfter(changes: readonly FileChange[], { paths, graph, settings }: Before): Set<string> {
  const classify = pathClassifier(settings);
  const after = new Set(paths);
  for (const { path, status } of changes) status === 'D' ? after.delete(path) : after.add(path);
  const roleOf = new Map(Array.from(after, (path) => [path, classify({ path }).role]));
  const isImportedBy = (role: string) => (path: string) =>
    [...graph.importersOf(path)].some((it) => roleOf.get(it) === role);
  return findSuite(
    [...after].filter((path) => roleOf.get(path) === 'test'),
    {
      byTests: isImportedBy('test'),
      bySource: (path) => graph.usersOf(path).some((it) => roleOf.get(it) === 'source'),
    },
    pathMatcher(settings.roles?.test ?? []),
  );
}

async function readMentions(paths: readonly string[], suite: ReadonlySet<string>, { git, source }: Before) {
  const mentions = new Mentions(paths);
  if (paths.length === 0) return mentions;
  const tests = (await git.tree(source)).filter(({ path, kind }) => kind === 'file' && suite.has(path));
  await git.texts(source, tests, (index, text) => mentions.read(tests[index]!.path, text ?? ''));
  return mentions;
}

/** A snapshot with a test's name is as good as part of that test. */
const asFixture = (clue: Clue): Clue => ({ ...clue, kind: 'fixture' });

/** Every reason to run a test. `unread` counts the changed files whose blobs are missing. */
export async function gatherClues(changes: readonly FileChange[], suite: ReadonlySet<string>, before: Before) {
  const { git, source, graph, past } = before;
  const classify = pathClassifier(before.settings);
  const roleOf = (path: string) => classify({ path }).role;
  const edits = changes.filter(({ path, status }) => status === 'M' && graph.definitionsIn(path).length > 0);
  let unread = 0;
  const touched = new Map(
    await readPairs(git, source, edits, (index, old, now) => {
      const { path } = edits[index]!;
      if (old === undefined || now === undefined) unread++;
      return [path, touchedDefinitions(path, changedLines(old, now), graph)] as const;
    }),
  );

  const oldSuite = changes.some(({ status }) => status === 'D') ? suiteAfter([], before) : suite;
  const isSupport = (path: string) => roleOf(path) === 'test' && !suite.has(path) && !oldSuite.has(path);
  const isData = (path: string) => isSupport(path) || (roleOf(path) === 'source' && !isCode(path));
  const files = joinMoves(changes);
  const mentions = await readMentions(changes.map(({ path }) => path).filter(isData), suite, before);
  const [reach, byName, byFolder] = [new Reach(graph, suite), nameMatcher(suite), folderMatcher(suite)];

  function cluesOf({ path, from, status }: ChangedFile): Clue[] {
    const importers = from === undefined ? [] : reach.byImports(path, from);
    if (suite.has(path)) {
      const reason = status === 'M' ? 'changed' : from === undefined ? 'is new' : 'moved';
      const heirs = importers.filter(({ inferred }) => !inferred);
      return [{ test: path, because: path, kind: 'changed', strength: 1, reason, inferred: false }, ...heirs];
    }
    // What a changelog or a deleted test changed with is no more likely to fail.
    if (oldSuite.has(path) || ['changelog', 'ci'].includes(roleOf(path))) return importers;
    if (roleOf(path) === 'docs' && !isCode(path)) return importers;
    const definitions = from === undefined ? [] : (touched.get(path) ?? graph.definitionsIn(from));
    const direct = [
      ...importers,
      ...reach.byReferences(path, definitions),
      ...(isData(path) ? mentions.cluesFor(path) : []),
      ...(isSupport(path) ? byName(path).map(asFixture) : isCode(path) ? byName(path) : []),
    ];
    // A runner loads a conftest.py, and Go builds a folder as one, without any import.
    const isImplicit = /(^|\/)conftest\.py$|\.go$/.test(path);
    const nearby = isImplicit || (isSupport(path) && direct.length === 0) ? byFolder(path, isSupport(path)) : [];
    return [...direct, ...nearby, ...(from === undefined ? [] : byHistory(path, from, past, suite))];
  }
  const clues = files.flatMap(cluesOf);
  const leads = new Set(clues.map(({ because }) => because));
  const tested = reach.tested();
  const matters = (path: string) =>
    !oldSuite.has(path) && ['source', 'test', 'generated', 'vendored'].includes(roleOf(path));
  return {
    clues,
    unread,
    unreached: files.flatMap(({ path, from = path }) =>
      matters(path) && !leads.has(path) && !tested.has(from) ? path : [],
    ),
    buildFiles: files.filter(({ path }) => ['manifest', 'lockfile'].includes(roleOf(path))).length,
  };
}
