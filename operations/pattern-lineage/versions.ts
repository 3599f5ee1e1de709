import { Frame, type GitProvider, type Limits, omission, sortedUnique } from '../../src/sdk/index.js';
import { describeHistory } from '../shared/extract.js';
import { FILES, missingBlobs } from '../shared/history.js';
import { followFiles } from '../shared/lineage.js';
import { findRenames } from '../shared/renames.js';
import { MAX_PARSED_BYTES } from '../shared/source/syntax.js';

const BATCH = 200;

/** Gives each earlier version of some files, through their renames, newest first. `max_matches` bounds how many. */
export async function readVersions(
  git: GitProvider,
  revision: string,
  paths: readonly string[],
  limits: Limits,
  onVersion: (version: { today: string; position: number; commit: string; text: string }) => Promise<void>,
) {
  const source = await git.resolve(revision);
  const blobs = { partial_clone: await git.partialClone() };
  const history = await describeHistory(git, source, { history: 'commits', window: 'all', limits }, (commits, count) =>
    git.changes(source, commits, count),
  );
  const { commits, changes } = history.outputs;
  const { outputs: moves, omissions } = await findRenames(git, { source, blobs, commits, changes }, 'commits');
  const live = Frame.fromRows(
    FILES,
    sortedUnique(paths).map((path) => ({ path, generated: null, vendored: null, documentation: null })),
  );
  const touches = followFiles({ ...moves, changes, files: live });
  const all = touches
    .filter((row) => touches.cell('today', row) !== null)
    .rows()
    .reverse();
  const wanted = all
    .slice(0, limits.max_matches)
    .map((it) => ({ ...it, commit: commits.cell('commit', it.position) as string }));

  let unread = 0;
  for (let start = 0; start < wanted.length; start += BATCH) {
    const batch = wanted.slice(start, start + BATCH);
    for (const [index, text] of (await git.filesAt(source, batch, MAX_PARSED_BYTES)).entries()) {
      const { today, position, commit } = batch[index]!;
      if (text === undefined) unread++;
      else await onVersion({ today: today!, position, commit, text: text.replace(/^\ufeff/, '') });
    }
  }
  const older = all.length - wanted.length;
  return [
    ...history.omissions,
    ...omissions,
    ...missingBlobs(blobs, 'Earlier versions that were not read', unread),
    ...(older > 0
      ? [omission('match_limit', 'The oldest versions of these files, which may show more copies', { count: older })]
      : []),
  ];
}
