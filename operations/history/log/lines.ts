import { Frame, type Run } from '../../../src/sdk/index.js';
import { type CommitList, missingBlobs, windowSize } from '../../git/index.js';
import type contract from '../git-line-history/contract.js';
import { periodTest } from '../period/period.js';
import { LINES, MODE_CHANGES } from '../relations.js';
import { readDatedCommits } from './dated.js';
import { readLog } from './read.js';

type Call = Parameters<Run<typeof contract>>[0];

/** For each commit of the window, newest first, whether it was written in the period. Undefined if there is none. */
async function inPeriod(
  list: CommitList,
  { inputs: { source }, parameters, limits, workers, providers: { git } }: Call,
) {
  if (parameters.since === undefined && parameters.until === undefined) return undefined;
  const size = windowSize(list.commits, { ...parameters, limits, workers });
  const { commits, now } = await readDatedCommits(git, source, list, { limits, workers });
  const isInPeriod = periodTest(parameters, now);
  return commits.slice(0, size).map(({ written }) => isInPeriod(written));
}

/** A file of an `undiffed` name has no counts. */
export async function readLines(call: Call, undiffed: readonly string[]) {
  const {
    inputs,
    parameters,
    limits,
    workers,
    providers: { git },
  } = call;
  const { source, blobs } = inputs;
  const list = await git.history(source, 'commits');
  const counted = await inPeriod(list, call);
  // Nothing before the period is read. What comes after it still says which file is which.
  const most = counted && counted.lastIndexOf(true) + 1;
  const { outputs, omissions, consumption, table } = await readLog(
    git,
    source,
    list,
    { history: 'commits', window: parameters.window, most, limits, workers },
    (commits, count) =>
      git.lineChanges(source, commits, count, blobs.partial_clone, (index) => counted?.[index] ?? true, undiffed),
  );
  const { columns, length } = outputs.changes;
  const newest = (values: Float64Array) => ({ values: values.subarray(values.length - length) });
  const lines = new Frame(LINES, { ...columns, added: newest(table.added), deleted: newest(table.deleted) });
  const modeOnly = table.modeOnly.map((row) => row - (table.added.length - length)).filter((row) => row >= 0);
  return {
    outputs: { ...outputs, lines, mode_changes: new Frame(MODE_CHANGES, columns).take(modeOnly) },
    omissions: [...omissions, ...missingBlobs(blobs, 'Commits whose lines were not counted', table.uncounted)],
    consumption,
  };
}
