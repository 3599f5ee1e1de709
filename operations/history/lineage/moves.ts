import { Frame, type Omission, omission, type RecordOf, type RowOf } from '../../../src/sdk/index.js';
import {
  type CHANGES,
  type CommitList,
  type GitProvider,
  type GitSource,
  type Move,
  missingBlobs,
  type PARTIAL_CLONE,
  RENAME_LIMIT,
  runsOf,
} from '../../git/index.js';
import type { Log } from '../log/read.js';
import { MERGE_MOVES, RENAMES } from '../relations.js';
import { findBranchMoves } from './branch-moves.js';
import { combine, type MoveSearch } from './combine.js';

/** How many files each commit that adds any adds, deletes and edits. Only such a commit can move one. */
function candidatesIn(changes: Frame<typeof CHANGES>) {
  const { values, dictionary } = changes.columns.status;
  const [added, deleted] = ['A', 'D'].map((status) => dictionary!.indexOf(status));
  return runsOf(changes.columns.position.values).flatMap(({ position, start, end }) => {
    let [adds, deletes] = [0, 0];
    for (let row = start; row < end; row++) {
      if (values[row] === added) adds++;
      if (values[row] === deleted) deletes++;
    }
    return adds > 0 && adds < end - start ? [{ position, adds, deletes }] : [];
  });
}

async function findCommitMoves({ git, source, list, partialClone }: MoveSearch, log: Omit<Log, 'basis'>) {
  const commitAt = (position: number) => list.commits[log.commits.length - 1 - position]!.commit;
  const candidates = [log.prelude, log.changes]
    .flatMap(candidatesIn)
    .map((it) => ({ ...it, commit: commitAt(it.position) }));
  const idsOf = (some: typeof candidates) => new Set(some.map(({ commit }) => commit));
  const [renamed, hidden] = await Promise.all([
    git.renames(source, list.commits, idsOf(candidates.filter(({ deletes }) => deletes > 0)), partialClone),
    git.hiddenMoves(source, list.commits, idsOf(candidates), partialClone),
  ]);

  const rows: (Move & { position: number })[] = [];
  let [blind, tooLarge] = [0, 0];
  for (const { position, commit, adds, deletes } of candidates) {
    const { renames, exact } = renamed.get(commit) ?? { renames: [], exact: false };
    const unmatched = (adds - renames.length) * (deletes - renames.length);
    if ((exact && unmatched > 0) || (!hidden.has(commit) && adds > renames.length)) blind++;
    else if (unmatched > RENAME_LIMIT ** 2) tooLarge++;
    for (const move of combine(renames, hidden.get(commit))) rows.push({ position, ...move });
  }
  return { renames: Frame.fromRows(RENAMES, rows).sorted(), blind, tooLarge };
}

/** What the merges moved by themselves, as a subtree merge does. */
async function findMergeMoves({ git, source, list, partialClone }: MoveSearch, { merges }: Pick<Log, 'merges'>) {
  const stepOf = new Map(merges.rows().map(({ commit, step }) => [commit, step]));
  const found = await git.mergeMoves(source, list.graph ?? [], new Set(stepOf.keys()), partialClone);
  const rows = found.map(
    ({ commit, side, from, to }): RowOf<typeof MERGE_MOVES> => ({ step: stepOf.get(commit)!, side, from, to }),
  );
  return {
    merge_moves: Frame.fromRows(MERGE_MOVES, rows).sorted(),
    blind: new Set(found.flatMap(({ commit, exact, from }) => (exact && from === null ? commit : []))).size,
  };
}

/** Every move in a log: those of single commits, of merges, and of a branch's commits taken together. */
export async function findMoves(
  git: GitProvider,
  { source, blobs }: { source: GitSource; blobs: RecordOf<typeof PARTIAL_CLONE> },
  list: CommitList,
  log: Omit<Log, 'basis'>,
) {
  const search = { git, source, list, partialClone: blobs.partial_clone };
  const [ofCommits, ofMerges] = await Promise.all([findCommitMoves(search, log), findMergeMoves(search, log)]);
  const { renames, tooLarge } = ofCommits;
  const blind = ofCommits.blind + ofMerges.blind;
  const omissions: Omission[] = missingBlobs(blobs, 'Commits in which only exact renames were followed', blind);
  if (tooLarge > 0)
    omissions.push(
      omission('file_limit', "Commits too large for git's search for inexact renames", { count: tooLarge }),
    );
  const branch_moves = await findBranchMoves(search, log, renames);
  return { outputs: { renames, merge_moves: ofMerges.merge_moves, branch_moves }, omissions };
}
