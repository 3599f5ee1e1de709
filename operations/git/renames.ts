import { Frame, numberColumn, omission, type RecordOf, stringColumn } from '../../src/sdk/index.js';
import { findAncestry } from './ancestry.js';
import { type CHANGES, type COMMITS, missingBlobs, type PARTIAL_CLONE, RENAMES, runsOf } from './relations.js';
import { type GitProvider, type GitSource, type HistoryKind, RENAME_LIMIT } from './types.js';

/** Only a commit that both adds and deletes can hold a rename. */
function candidatesIn(changes: Frame<typeof CHANGES>) {
  const { values, dictionary } = changes.columns.status;
  const [added, deleted] = ['A', 'D'].map((status) => dictionary!.indexOf(status));
  return runsOf(changes.columns.position.values).flatMap(({ position, start, end }) => {
    let [adds, deletes] = [0, 0];
    for (let row = start; row < end; row++) {
      if (values[row] === added) adds++;
      if (values[row] === deleted) deletes++;
    }
    return adds > 0 && deletes > 0 ? [{ position, adds, deletes }] : [];
  });
}

interface History {
  readonly source: GitSource;
  readonly blobs: RecordOf<typeof PARTIAL_CLONE>;
  readonly commits: Frame<typeof COMMITS>;
  readonly changes: Frame<typeof CHANGES>;
}

export async function findRenames(git: GitProvider, { source, blobs, commits, changes }: History, kind: HistoryKind) {
  const rowOf = new Map(Array.from(commits.columns.position.values, (position, row) => [position, row]));
  const candidates = candidatesIn(changes).map((it) => ({
    ...it,
    commit: commits.cell('commit', rowOf.get(it.position)!) as string,
  }));
  const history = await git.history(source, kind);
  const found = await git.renames(
    source,
    history.commits,
    new Set(candidates.map(({ commit }) => commit)),
    blobs.partial_clone,
  );

  const { ancestry, grafts, blindMerges } = await findAncestry(git, { source, blobs, commits }, history);

  let [blind, tooLarge] = [blindMerges, 0];
  const rows = candidates.flatMap(({ position, commit, adds, deletes }) => {
    const { renames, exact } = found.get(commit) ?? { renames: [], exact: true };
    const unmatched = (adds - renames.length) * (deletes - renames.length);
    if (exact && unmatched > 0) blind++;
    else if (unmatched > RENAME_LIMIT ** 2) tooLarge++;
    return renames.map((rename) => ({ position, ...rename }));
  });
  const omissions = missingBlobs(blobs, 'Commits in which only exact renames were followed', blind);
  if (tooLarge > 0)
    omissions.push(
      omission('file_limit', "Commits too large for git's search for inexact renames", { count: tooLarge }),
    );
  const renames = new Frame(RENAMES, {
    position: numberColumn(rows.map(({ position }) => position)),
    from: stringColumn(rows.map(({ from }) => from)),
    to: stringColumn(rows.map(({ to }) => to)),
    similarity: numberColumn(rows.map(({ similarity }) => similarity)),
  });
  return { outputs: { renames, ancestry, grafts }, omissions };
}
