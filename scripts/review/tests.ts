// Hides the tests of real changes, and counts how many of them `adit tests` lists.
import { basename } from 'node:path';
import { BULK_FILES } from '../../operations/history/index.js';
import { rowsOfPath } from '../../operations/review/past.js';
import { type Before, gatherClues, suiteAfter } from '../../operations/review/test-rank/gather.js';
import { openGraph } from '../../operations/review/test-rank/graph.js';
import { rankTests } from '../../operations/review/test-rank/rank.js';
import syntaxProvider from '../../operations/source/ast-grep/provider.js';
import resolving from '../../operations/source/imports-resolve/contract.js';
import { run as resolve } from '../../operations/source/imports-resolve/run.js';
import { isCode, listRevision } from '../../operations/source/index.js';
import sourceProvider from '../../operations/source/reading/provider.js';
import parsing from '../../operations/source/source-parse/contract.js';
import { run as parse } from '../../operations/source/source-parse/run.js';
import linking from '../../operations/source/symbols-link/contract.js';
import { run as link } from '../../operations/source/symbols-link/run.js';
import { DEFAULT_LIMITS } from '../../src/kernel/types/limits.js';
import { baseName, comparePaths } from '../../src/sdk/index.js';
import { openClone } from '../train/site.js';
import { type Clone, type Landing, pastBefore, percent, perform } from './replay.js';

const LENGTHS = [1, 5, 10, 20, Number.POSITIVE_INFINITY];
const CODE = { paths: [], contents: 'code', max_file_bytes: 2 ** 22 } as const;

/** The nodes of workloads/tests.yaml. */
async function openBefore(clone: Clone, landing: Landing): Promise<Before> {
  const { place, site } = clone;
  const { git } = site;
  const source = { ...site.source, commit: landing.parent };
  const providers = { git, source: sourceProvider.open(place), syntax: syntaxProvider.open() };
  const { outputs: tree } = await listRevision(git, source, CODE, DEFAULT_LIMITS);
  const parsed = await perform(parsing, parse, { inputs: tree, providers });
  const imports = await perform(resolving, resolve, { inputs: { ...tree, ...parsed }, providers });
  const symbols = await perform(linking, link, { inputs: { ...parsed, ...imports, ...tree }, providers });
  const paths = tree.files.columns.path.dictionary!;
  const graph = openGraph({ ...imports, ...symbols });
  return { git, source, settings: {}, paths, graph, past: pastBefore(clone, landing, paths) };
}

/** The tests whose name holds that of a changed file, and then the rest; each by how often it has changed. */
function plainOrder(changed: readonly string[], suite: ReadonlySet<string>, { past }: Before): string[] {
  const stemOf = (path: string) => baseName(path).replace(/\..*/, '').replace(/[-_]/g, '').toLowerCase();
  const stems = changed.map(stemOf).filter(Boolean);
  return Array.from(suite, (path) => ({
    path,
    isNamed: Number(stems.some((stem) => stemOf(path).includes(stem))),
    changes: rowsOfPath(past, path).length,
  }))
    .sort((a, b) => b.isNamed - a.isNamed || b.changes - a.changes || comparePaths(a.path, b.path))
    .map(({ path }) => path);
}

export async function measure(folder: string, sample: number): Promise<void> {
  const clone = await openClone(folder);
  const { git, source, roleOf } = clone.site;
  const cases: { hidden: string[]; suite: number; adit: string[]; plain: string[] }[] = [];
  for (const { landed, commit, position } of clone.landings.slice(1).reverse()) {
    if (cases.length === sample) break;
    const landing = { commit, parent: clone.landings[landed - 1]!.commit, position: position! };
    const all = await git.since({ ...source, commit: landing.commit }, landing.parent);
    const edited = all.flatMap(({ path, status }) => (status === 'M' && roleOf(path) === 'test' ? path : []));
    const changes = all.filter(({ path }) => roleOf(path) !== 'test');
    const code = changes.flatMap(({ path }) => (roleOf(path) === 'source' && isCode(path) ? path : []));
    if (all.length > BULK_FILES || edited.length === 0 || code.length === 0) continue;
    const before = await openBefore(clone, landing);
    const suite = suiteAfter(changes, before);
    const hidden = edited.filter((path) => suite.has(path));
    if (hidden.length === 0) continue;
    const { clues } = await gatherClues(changes, suite, before);
    const adit = rankTests(clues).map(({ test }) => test);
    cases.push({ hidden, suite: suite.size, adit, plain: plainOrder(code, suite, before) });
  }

  const found = (method: 'adit' | 'plain', length: number) =>
    percent(
      cases.map(
        (it) => it.hidden.filter((path) => it[method].slice(0, length).includes(path)).length / it.hidden.length,
      ),
    );
  console.log(`${basename(folder)} at ${source.commit.slice(0, 7)}: ${cases.length} changes, ${cases[0]?.suite} tests`);
  for (const length of LENGTHS) {
    const share = percent(cases.map(({ adit, suite }) => Math.min(length, adit.length) / suite));
    console.log(
      `  first ${length}: adit ${found('adit', length)} in ${share} of the suite, plain ${found('plain', length)}`,
    );
  }
}
