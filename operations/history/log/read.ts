// The one log that every analysis reads: the commits of all merged branches, and how they descend from each other.

import { Frame, numberColumn } from '../../../src/sdk/index.js';
import {
  CHANGES,
  type ChangeReader,
  type ChangeTable,
  type CommitList,
  type GitProvider,
  type GitSource,
  type WindowRequest,
} from '../../git/index.js';
import type { HISTORY_KIND } from '../relations.js';
import { describeHistory } from './describe.js';
import { isMerge, readGraph } from './graph.js';
import { countAfter, mainLineOf, spanTo } from './span.js';

export interface LogRequest extends WindowRequest {
  /** What `window` counts: first-parent commits, each with all that it merged, or commits that are no merges. */
  readonly history: (typeof HISTORY_KIND.of)[number];
  /** Read no more of the newest commits than this, whatever the window. */
  readonly most?: number;
}

export type Log = Awaited<ReturnType<typeof readLog>>['outputs'];

/** The window in its own units, newest first; all that there are; and how many commits it takes to hold it. */
export function chooseWindow(
  list: CommitList,
  source: GitSource,
  { history, window }: Pick<LogRequest, 'history' | 'window'>,
) {
  const all =
    history === 'commits'
      ? list.commits.map(({ commit }) => commit)
      : mainLineOf(list).filter((commit) => !source.shallow_boundary.includes(commit));
  const chosen = window === 'all' ? all : all.slice(0, window);
  const commits = history === 'commits' ? chosen.length : countAfter(list, all[chosen.length]);
  return { chosen, available: all.length, commits };
}

/** The changes of the commits between a window of `size` and the start of its span, at positions below 0. */
async function readPrelude(
  git: GitProvider,
  source: GitSource,
  { commits }: CommitList,
  size: number,
  spanned: number,
) {
  if (spanned <= size) return Frame.fromRows(CHANGES, []);
  const { ends, path, status } = await git.changes(source, commits.slice(size), spanned - size);
  const position = new Float64Array(path.values.length);
  for (const [index, end] of ends.entries()) position.fill(index - ends.length, ends[index - 1] ?? 0, end);
  return new Frame(CHANGES, { position: numberColumn(position), path, status });
}

export async function readLog<T extends ChangeTable>(
  git: GitProvider,
  source: GitSource,
  list: CommitList,
  request: LogRequest,
  readChanges: ChangeReader<T>,
) {
  const window = chooseWindow(list, source, request);
  const wanted = { ...request, window: Math.min(window.commits, request.most ?? window.commits) };
  const { outputs, ...reply } = await describeHistory(git, source, list, wanted, readChanges);
  const size = outputs.commits.length;

  const oldestOfMainLine = request.history === 'commits' ? undefined : window.chosen.at(-1);
  const span = spanTo(list, [list.commits[size - 1]?.commit, oldestOfMainLine]);
  // Where max_rows has cut the window, there is no room for more.
  const spanned =
    size < wanted.window ? size : Math.min(list.commits.length, span.length - span.filter(isMerge).length);
  const [prelude, graph] = await Promise.all([
    readPrelude(git, source, list, size, spanned),
    readGraph(git, source, list, span, size),
  ]);
  const chosen = size < wanted.window ? window.chosen.slice(0, size) : window.chosen;
  const basis = {
    basis_revision: source.commit,
    available_transitions: window.available,
    extracted_transitions: chosen.length,
    window_truncated: chosen.length < window.available,
    window_oldest_commit: chosen.at(-1),
    window_newest_commit: chosen[0],
  };
  return { ...reply, outputs: { ...outputs, prelude, ...graph, basis } };
}
