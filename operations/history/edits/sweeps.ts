// Which commits are worth a look for being sweeps. Only their edits decide.
import { baseName, digestJson } from '../../../src/sdk/index.js';
import { type CommitList, type GitProvider, type GitSource, runsOf, type SweepKind } from '../../git/index.js';
import type { Log } from '../log/read.js';
import { pathClassifier } from '../path-roles.js';
import { RULES } from '../path-rules.js';
import { isTooling } from '../roles.js';

const FEWEST_FILES = 10;
/** Reading edits takes time, so a smaller commit is read only if its subject suggests a sweep. */
const FEWEST_WITH_HINT = 5;
const HINT =
  /^style\b|\b(re-?)?(format|indent|wrap)(s|ted|ed|ting|ping|ped|ation)?\b(?!-)|fmt\b|\b(prettier|black|ruff|isort|spotless|clippy|pyupgrade|codemod|edition|white ?space|line endings?|licen[cs]es?|copyright|spdx|links|urls)\b|lint/i;
/** The one kind of file that a sweep may add or delete. */
const LICENCE = /(^|\/)(licen[cs]e|copying|notice)[^/]*$/i;

/** By name alone: a commit's role must not depend on the tree at the basis. */
function judgedPaths(): (path: string) => boolean {
  const classify = pathClassifier({});
  const known = new Map<string, boolean>();
  return (path) => {
    if (!known.has(path)) known.set(path, !isTooling(classify({ path }).role));
    return known.get(path)!;
  };
}

/** The commits that edit enough files and add or delete none, each with whether enough of those have different names. */
function candidatesIn(
  { commits, changes }: Pick<Log, 'commits' | 'changes'>,
  isOpen: (position: number, files: number) => boolean,
  isJudged: (path: string) => boolean,
) {
  const { position: positions, status, path } = changes.columns;
  const edit = status.dictionary!.indexOf('M');
  const pathAt = (row: number) => path.dictionary![path.values[row]!]!;
  const candidates = new Map<string, { hasManyNames: boolean }>();
  for (const { position, start, end } of runsOf(positions.values)) {
    if (end - start < FEWEST_WITH_HINT) continue;
    const { commit, subject } = commits.row(position);
    const fewest = HINT.test(subject) ? FEWEST_WITH_HINT : FEWEST_FILES;
    if (end - start < fewest || !isOpen(position, end - start)) continue;
    const rows = Array.from({ length: end - start }, (_, index) => start + index);
    if (rows.some((row) => status.values[row] !== edit && isJudged(pathAt(row)) && !LICENCE.test(pathAt(row))))
      continue;
    const judged = rows.map(pathAt).filter(isJudged);
    if (judged.length < fewest) continue;
    const names = new Set(judged.map((it) => baseName(it)));
    candidates.set(commit, { hasManyNames: names.size >= fewest });
  }
  return candidates;
}

/** The sweeps among the commits at open positions. `unchecked` are those that lack a blob. */
export async function findSweeps(
  { git, source, partialClone }: { git: GitProvider; source: GitSource; partialClone: string | null },
  list: CommitList,
  log: Pick<Log, 'commits' | 'changes'>,
  isOpen: (position: number, files: number) => boolean,
) {
  const isJudged = judgedPaths();
  const candidates = candidatesIn(log, isOpen, isJudged);
  const paths = { name: digestJson(RULES.map(String)), has: isJudged };
  const judged = await git.sweeps(source, list.commits, new Set(candidates.keys()), partialClone, paths);
  const kinds = new Map<string, SweepKind>();
  for (const [commit, kind] of judged) {
    // Files of one name, such as those of a set of templates, are kept in step: the same edit to them is coupling.
    if (kind === 'layout' || (kind && candidates.get(commit)!.hasManyNames)) kinds.set(commit, kind);
  }
  return { kinds, unchecked: [...candidates.keys()].filter((commit) => !judged.has(commit)) };
}
