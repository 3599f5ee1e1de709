import type { Run } from '../../../src/sdk/index.js';
import { type Column, Frame, numberColumn, remap } from '../../../src/sdk/index.js';
import { packIds } from '../anchored.js';
import { readChanges } from '../changes/read.js';
import { nameIn } from '../names.js';
import { TOUCHES } from '../relations.js';
import { COMMIT_ROLES } from '../roles.js';
import type contract from './contract.js';

type Inputs = Parameters<Run<typeof contract>>[0]['inputs'];
type Tail = Awaited<ReturnType<typeof readChanges>>;

/** The id of each of the tail's files: that of the file which had its first path at the anchor, or else a new one. */
function fileIds({ lineage }: Tail, { names, extent }: Inputs): number[] {
  const ids = lineage.today().map((_, file) => extent.files + file);
  const earlier = Array.from(lineage.firstHolders(), ([path, file]) => ({ file, name: nameIn(names, path) }));
  // A path that was gone by then was the file's on a branch that had parted before. A live one is surer, and so wins.
  for (const isLive of [false, true])
    for (const { file, name } of earlier) if (name?.live === isLive) ids[file] = name.file;
  return ids;
}

function namesAfter({ lineage }: Tail, ids: readonly number[], { names }: Inputs, gone: readonly string[]) {
  const holders = new Map<string, { file: number; live: boolean }>();
  for (const path of gone) holders.set(path, { file: nameIn(names, path)!.file, live: false });
  for (const [path, file] of lineage.lastHolders()) holders.set(path, { file: ids[file]!, live: false });
  for (const [file, path] of lineage.today().entries())
    if (path !== null) holders.set(path, { file: ids[file]!, live: true });
  return Array.from(holders, ([path, holder]) => ({ path, ...holder }));
}

/** A branch that parted before the anchor may touch a file under two of the names that it had by then. */
function onceInEachChange(touches: Frame<typeof TOUCHES>): Frame<typeof TOUCHES> {
  const { position, file } = touches.columns;
  const keys = Array.from(position.values, (it, row) => `${it} ${file.values[row]}`);
  const lastRowOf = new Map(keys.map((key, row) => [key, row]));
  return touches.filter((row) => lastRowOf.get(keys[row]!) === row);
}

function basisAfter({ basis }: Tail, { basis: before, source }: Inputs) {
  return {
    basis_revision: source.commit,
    available_transitions: before.available_transitions + basis.available_transitions,
    extracted_transitions: before.extracted_transitions + basis.extracted_transitions,
    window_truncated: before.window_truncated || basis.window_truncated,
    window_oldest_commit: before.window_oldest_commit ?? basis.window_oldest_commit,
    window_newest_commit: basis.window_newest_commit ?? before.window_newest_commit,
  };
}

export const run: Run<typeof contract> = async ({ inputs, parameters, limits, workers, providers: { git } }) => {
  const { source, anchor, names, extent } = inputs;
  const [list, differences] = await Promise.all([
    git.historyAfter(source, anchor.commit),
    git.since(source, anchor.commit),
  ]);
  const withStatus = (wanted: string) => differences.filter(({ status }) => status === wanted).map(({ path }) => path);
  const [added, gone] = [withStatus('A'), new Set(withStatus('D'))];
  const liveAmong = async (paths: readonly string[]) => [
    ...new Set([...added, ...paths.filter((path) => !gone.has(path) && nameIn(names, path)?.live)]),
  ];
  const tail = await readChanges(git, inputs, list, { ...parameters, window: 'all', limits, workers }, liveAmong);

  const ids = fileIds(tail, inputs);
  const later = ({ values }: Column) => numberColumn(values.map((position) => extent.changes + position));
  const { position, file } = tail.touches.columns;
  const touches = new Frame(TOUCHES, {
    ...tail.touches.columns,
    position: later(position),
    file: numberColumn(remap(file.values, ids)),
  });
  return {
    outputs: {
      touches: onceInEachChange(touches),
      labels: new Frame(COMMIT_ROLES, { ...tail.labels.columns, position: later(tail.labels.columns.position) }),
      names: namesAfter(tail, ids, inputs, [...gone]),
      ids: packIds(tail.commits),
      landings: tail.landings.map(({ landed, commit, position }) => ({
        landed: extent.landings + landed,
        commit,
        position: position === null ? null : extent.changes + position,
      })),
      grouping: {
        merged_commits: inputs.grouping.merged_commits + tail.grouping.merged_commits,
        branches_joined: inputs.grouping.branches_joined + tail.grouping.branches_joined,
        branches_opened: inputs.grouping.branches_opened + tail.grouping.branches_opened,
      },
      basis: basisAfter(tail, inputs),
    },
    omissions: tail.omissions,
  };
};
