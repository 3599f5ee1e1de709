import { type Frame, type RecordOf, stringColumn } from '../../../src/sdk/index.js';
import type { CommitList, GitProvider, GitSource, IGNORED_REVS, PARTIAL_CLONE } from '../../git/index.js';
import { labelCommits } from '../commit-labels.js';
import { findEdits } from '../edits/labels.js';
import { followFiles } from '../lineage/follow.js';
import { findMoves } from '../lineage/moves.js';
import { type LogRequest, readLog } from '../log/read.js';
import type { MERGED_TIPS } from '../relations.js';
import type { Settings } from '../roles.js';
import { groupCommits } from './group.js';
import { labelChanges } from './labels.js';
import { landingsOf } from './landings.js';
import { joinTouches } from './touches.js';

interface Given {
  readonly source: GitSource;
  readonly blobs: RecordOf<typeof PARTIAL_CLONE>;
  readonly ignored_revs: Frame<typeof IGNORED_REVS>;
  readonly settings: Settings;
  /** Those of the history before this one, if it goes on from one. */
  readonly tips?: Frame<typeof MERGED_TIPS>;
}

function branchesBefore({ graph = [] }: CommitList, tips: Frame<typeof MERGED_TIPS>) {
  const parentOf = new Map(graph.map(({ commit, parents }) => [commit, parents[0]]));
  const branchOf = new Map<string | undefined, string>(tips.rows().map(({ commit, branch }) => [commit, branch]));
  return (commit: string) => branchOf.get(parentOf.get(commit));
}

/**
 * The steps of workloads/parts/history.yaml in one, for an operation that has no need to store what lies between.
 * `liveAmong` gives paths of the basis: at least those that are among the ones that it is given.
 */
export async function readChanges(
  git: GitProvider,
  given: Given,
  list: CommitList,
  request: LogRequest,
  liveAmong: (paths: readonly string[]) => Promise<readonly string[]>,
) {
  const { source } = given;
  const { outputs: log, omissions } = await readLog(git, source, list, request, (commits, count) =>
    git.changes(source, commits, count),
  );
  const [{ outputs: moves, omissions: unfollowed }, edits] = await Promise.all([
    findMoves(git, given, list, log),
    findEdits(git, { ...given, ...log }, list),
  ]);
  const named = [log.changes.columns.path, moves.merge_moves.columns.from, moves.merge_moves.columns.to];
  const live = await liveAmong(named.flatMap(({ dictionary }) => dictionary!));
  const lineage = followFiles({ ...log, ...moves, live: stringColumn(live) });

  const { touches } = lineage;
  const labels = edits.addTo(labelCommits({ ...given, commits: log.commits, touches, renames: moves.renames }));
  const branchBefore = given.tips && log.merges.length > 0 ? branchesBefore(list, given.tips) : undefined;
  const changes = groupCommits({ ...log, touches, labels, branchBefore }, request.history);
  return {
    ...changes,
    basis: log.basis,
    touches: joinTouches(touches, changes.members),
    labels: labelChanges({ ...given, ...changes, labels }),
    landings: landingsOf(list, { ...changes, basis: log.basis }, request.history),
    lineage,
    omissions: [...omissions, ...unfollowed, ...edits.omissions],
  };
}
