import {
  type Change,
  Frame,
  numberColumn,
  type Omission,
  omission,
  overLimit,
  type Run,
  StringColumnBuilder,
  stringColumn,
} from '../../src/sdk/index.js';
import { CHANGES, EVENTS } from '../shared/history.js';
import type contract from './contract.js';

const PATH_RULES = {
  comparison: 'git_bytes',
  case_sensitive: true,
  unicode_normalization: 'none',
  trailing_slash: false,
  symlinks_resolved: false,
  submodules_resolved: false,
  invalid_utf8: 'bytes:// and percent-encoding',
};

/** Takes whole events, newest first, while they fit: half an event would change who pairs with whom. */
function tabulate(newestFirst: Iterable<Change[]>, maxRows: number) {
  const paths = new StringColumnBuilder();
  const statuses = new StringColumnBuilder();
  const ends: number[] = [];
  let rows = 0;
  for (const changes of newestFirst) {
    if (rows + changes.length > maxRows) break;
    let previous: string | undefined;
    for (const { path, status } of changes) {
      // A malformed tree can list one name twice; an event is a set.
      if (path === previous) continue;
      previous = path;
      paths.push(path);
      statuses.push(status);
      rows++;
    }
    ends.push(rows);
  }

  // Oldest first is the relation's order, which spares the runtime a sort.
  const position = new Float64Array(rows);
  const order = new Uint32Array(rows);
  for (let event = ends.length - 1, next = 0; event >= 0; event--) {
    for (let row = ends[event - 1] ?? 0; row < ends[event]!; row++, next++) {
      position[row] = ends.length - 1 - event;
      order[next] = row;
    }
  }
  const columns = { position: numberColumn(position), path: paths.finish(), status: statuses.finish() };
  return { changes: new Frame(CHANGES, columns).take(order), events: ends.length };
}

export const run: Run<typeof contract> = async ({ inputs: { source }, parameters, limits, providers: { git } }) => {
  const { commits, boundary } = await git.firstParents(source);
  const wanted = parameters.window === 'all' ? commits.length : Math.min(commits.length, parameters.window);
  const read = await git.changes(source, commits, Math.min(wanted, limits.max_rows));
  const { changes, events } = tabulate(read, limits.max_rows);

  if (events === 0 && wanted > 0) {
    throw overLimit('max_rows', `The newest commit changes more than ${limits.max_rows} paths. Raise max_rows.`);
  }
  const files = changes.columns.path.dictionary!.length;
  if (files > limits.max_files) {
    const detail = `The window holds ${files} paths. Raise max_files, or use a smaller --window.`;
    throw overLimit('max_files', detail, files - limits.max_files);
  }
  const omissions: Omission[] = [];
  if (events < wanted) {
    const reason = `The oldest commits of the window were left out, to stay within max_rows (${limits.max_rows})`;
    omissions.push(omission('row_limit', reason, { subject: 'events', count: wanted - events }));
  }
  if (boundary) {
    const reason = "A shallow clone lacks this commit's changes and all before it; `git fetch --unshallow` gets them";
    omissions.push(omission('provider_unavailable', reason, { subject: boundary }));
  }

  const oldestFirst = commits
    .slice(0, events)
    .map(({ commit }) => commit)
    .reverse();
  const position = numberColumn(oldestFirst.map((_, index) => index));
  return {
    outputs: {
      events: new Frame(EVENTS, { position, commit: stringColumn(oldestFirst) }),
      changes,
      basis: {
        basis_revision: source.commit,
        available_transitions: commits.length,
        extracted_transitions: events,
        window_truncated: events < commits.length,
        window_oldest_commit: oldestFirst[0],
        window_newest_commit: oldestFirst.at(-1),
      },
      path_identity: PATH_RULES,
    },
    omissions,
    consumption: { files },
  };
};
