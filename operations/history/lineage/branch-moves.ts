// A branch can move a file in several steps: add the copy, and later delete the original; or move it away, and later
// put most of it back. No one commit shows what happened, but the merge, beside its first parent, does.

import { append, Frame, type RowOf } from '../../../src/sdk/index.js';
import { type CHANGES, linesOf, runsOf, sharedLines } from '../../git/index.js';
import { type Arrival, arrivalsOf } from '../log/arrivals.js';
import { mergeLinks } from '../log/graph.js';
import type { Log } from '../log/read.js';
import { BRANCH_MOVES, type RENAMES } from '../relations.js';
import { combine, type MoveSearch } from './combine.js';

/** A longer branch is a history of its own, in which a path that comes back is another file. */
const MOST_COMMITS = 50;
const MOST_BYTES = 2 ** 20;
/** A path holds the same file again if it has this share of the file's old lines. */
const LEAST_KEPT = 0.3;

interface Step {
  readonly path: string;
  readonly isAdded: boolean;
  /** Whether a move within the commit explains it. */
  readonly isMoved: boolean;
}

/** The additions and deletions of each commit that has any. */
function stepsOf(tables: readonly Frame<typeof CHANGES>[], renames: Frame<typeof RENAMES>): Map<number, Step[]> {
  const moved = new Set(
    renames.rows().flatMap(({ position, from, to }) => [`${position} ${from}`, `${position} ${to}`]),
  );
  const steps = new Map<number, Step[]>();
  for (const changes of tables) {
    const { values, dictionary } = changes.columns.status;
    const [added, deleted] = ['A', 'D'].map((status) => dictionary!.indexOf(status));
    for (const { position, start, end } of runsOf(changes.columns.position.values)) {
      for (let row = start; row < end; row++) {
        if (values[row] !== added && values[row] !== deleted) continue;
        const path = changes.cell('path', row) as string;
        append(steps, position, { path, isAdded: values[row] === added, isMoved: moved.has(`${position} ${path}`) });
      }
    }
  }
  return steps;
}

/** What a branch's commits leave unexplained, one by one. */
function looseEnds({ brought }: Arrival, steps: ReadonlyMap<number, Step[]>) {
  const [first, last] = [new Map<string, Step>(), new Map<string, Step>()];
  const commits = brought.map(({ position }) => steps.get(position) ?? []).filter((some) => some.length > 0);
  for (const step of commits.length > 1 ? commits.flat() : []) {
    if (!first.has(step.path)) first.set(step.path, step);
    last.set(step.path, step);
  }
  const ends = [...last.values()];
  const lone = ends.filter((step) => !step.isMoved && first.get(step.path)!.isAdded === step.isAdded);
  return {
    /** The paths that were there before the branch, were vacated on it, and are in use again. */
    returned: ends.filter(({ path, isAdded }) => isAdded && !first.get(path)!.isAdded),
    mayPair: lone.some(({ isAdded }) => isAdded) && lone.some(({ isAdded }) => !isAdded),
  };
}

/** For each merge, the returned paths that hold much of what they held before it. */
async function whichStayed(
  { git, source, list }: MoveSearch,
  suspects: readonly { commit: string; returned: readonly Step[] }[],
): Promise<Map<string, string[]>> {
  const asked = suspects.flatMap(({ commit, returned }) => returned.map(({ path }) => ({ commit, path })));
  const stayed = new Map<string, string[]>();
  if (asked.length === 0) return stayed;
  const parentOf = new Map(mergeLinks(list).map(({ commit, parent }) => [commit, parent!]));
  const versions = asked.flatMap((it) => [{ ...it, commit: parentOf.get(it.commit)! }, it]);
  const texts = await git.filesAt(source, versions, MOST_BYTES);
  for (const [index, { commit, path }] of asked.entries()) {
    const [before, after] = [texts[2 * index] ?? '', texts[2 * index + 1] ?? ''];
    if (sharedLines(linesOf(before), linesOf(after)).ofA >= LEAST_KEPT) append(stayed, commit, path);
  }
  return stayed;
}

export async function findBranchMoves(
  search: MoveSearch,
  log: Omit<Log, 'basis'>,
  renames: Frame<typeof RENAMES>,
): Promise<Frame<typeof BRANCH_MOVES>> {
  const { git, source, list, partialClone } = search;
  const branches = arrivalsOf(log.ancestry).filter(
    ({ brought }) => brought.length > 1 && brought.length <= MOST_COMMITS,
  );
  const steps = branches.length > 0 ? stepsOf([log.prelude, log.changes], renames) : new Map();
  const commitOf = new Map(log.merges.rows().map(({ step, commit }) => [step, commit]));
  const suspects = branches
    .map((merge) => ({ step: merge.step, commit: commitOf.get(merge.step)!, ...looseEnds(merge, steps) }))
    .filter(({ returned, mayPair }) => mayPair || returned.length > 0);
  const pairing = new Set(suspects.filter(({ mayPair }) => mayPair).map(({ commit }) => commit));
  const [renamed, hidden, stayed] = await Promise.all([
    git.renames(source, mergeLinks(list), pairing, partialClone, 0),
    git.hiddenMoves(source, mergeLinks(list), pairing, partialClone),
    whichStayed(search, suspects),
  ]);

  const rows: RowOf<typeof BRANCH_MOVES>[] = [];
  for (const { step, commit } of suspects) {
    const moves = combine(renamed.get(commit)?.renames ?? [], hidden.get(commit));
    for (const { from, to, kind } of moves) if (kind !== 'stub') rows.push({ step, from, to });
    for (const path of stayed.get(commit) ?? []) rows.push({ step, from: path, to: path });
  }
  return Frame.fromRows(BRANCH_MOVES, rows).sorted();
}
