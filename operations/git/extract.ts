import {
  Frame,
  idColumn,
  type Limits,
  numberColumn,
  type Omission,
  omission,
  overLimit,
  type Workers,
} from '../../src/sdk/index.js';
import { CHANGES, EVENTS } from './relations.js';
import type { ChangeTable, CommitLink, CommitList, GitSource } from './types.js';

/** Takes the newest whole events that fit: half an event would change who pairs with whom. */
function fitting({ ends, path, status }: ChangeTable, maxRows: number) {
  const rows = path.values.length;
  const startOf = (event: number) => ends[event - 1] ?? 0;
  let oldest = 0;
  while (rows - startOf(oldest) > maxRows) oldest++;
  const position = new Float64Array(rows);
  for (let event = oldest; event < ends.length; event++) position.fill(event - oldest, startOf(event), ends[event]);
  const all = new Frame(CHANGES, { position: numberColumn(position), path, status });
  return { changes: oldest === 0 ? all : all.filter((row) => row >= startOf(oldest)), events: ends.length - oldest };
}

/** Building the tables of more takes over a second at a stretch. */
const MOST_COMMITS_INLINE = 100_000;

export interface WindowRequest {
  readonly window: number | 'all';
  readonly limits: Limits;
  readonly workers: Workers;
}

export type ChangeReader<T> = (commits: readonly CommitLink[], count: number) => Promise<T>;

/** How many commits are read. For very many, the operation moves to a worker. */
export function windowSize(commits: readonly CommitLink[], { window, limits, workers }: WindowRequest): number {
  const size = Math.min(commits.length, limits.max_rows, window === 'all' ? commits.length : window);
  if (size > MOST_COMMITS_INLINE) workers.moveToWorker();
  return size;
}

/** The newest commits of a history, and what each changed. */
export async function extractHistory<T extends ChangeTable>(
  { commits, boundary }: CommitList,
  source: GitSource,
  request: WindowRequest,
  read: ChangeReader<T>,
) {
  const { window, limits } = request;
  const wanted = window === 'all' ? commits.length : Math.min(commits.length, window);
  const table = await read(commits, windowSize(commits, request));
  const { changes, events } = fitting(table, limits.max_rows);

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
      events: new Frame(EVENTS, { position, commit: idColumn(oldestFirst) }),
      changes,
      basis: {
        basis_revision: source.commit,
        available_transitions: commits.length,
        extracted_transitions: events,
        window_truncated: events < commits.length,
        window_oldest_commit: oldestFirst[0],
        window_newest_commit: oldestFirst.at(-1),
      },
    },
    omissions,
    consumption: { files },
    table,
  };
}
