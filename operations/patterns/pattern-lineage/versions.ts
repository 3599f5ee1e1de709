import { append, type Limits, omission, sortedUnique, stringColumn, type Workers } from '../../../src/sdk/index.js';
import { type GitProvider, missingBlobs } from '../../git/index.js';
import { findMoves, followFiles, readLog } from '../../history/index.js';
import { MAX_PARSED_BYTES } from '../../source/index.js';

const BATCH = 200;

/** A file as one commit left it. `file` stays the same through renames. */
export interface Version {
  readonly file: number;
  readonly path: string;
  readonly position: number;
  readonly commit: string;
}

export type Versions = Awaited<ReturnType<typeof openVersions>>;

/** The earlier versions of a repository's files. `paths` are those to be known by today's name. */
export async function openVersions(
  git: GitProvider,
  revision: string,
  paths: readonly string[],
  { limits, workers }: { limits: Limits; workers: Workers },
) {
  const source = await git.resolve(revision);
  const blobs = { partial_clone: await git.partialClone() };
  const list = await git.history(source, 'commits');
  const history = await readLog(
    git,
    source,
    list,
    { history: 'commits', window: 'all', limits, workers },
    (commits, count) => git.changes(source, commits, count),
  );
  const { commits } = history.outputs;
  const { outputs: moves, omissions } = await findMoves(git, { source, blobs }, list, history.outputs);
  const { touches } = followFiles({ ...history.outputs, ...moves, live: stringColumn(sortedUnique(paths)) });
  const [files, positions] = [touches.columns.file.values, touches.columns.position.values];
  const versionAt = (row: number): Version => ({
    file: files[row]!,
    path: touches.cell('path', row) as string,
    position: positions[row]!,
    commit: commits.cell('commit', positions[row]!) as string,
  });

  const fileOf = new Map<string, number>();
  /** The rows of each file's versions, oldest first, and those of the versions that each commit replaced. */
  const [ofFile, replaced] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (let row = 0; row < touches.length; row++) {
    const [file, today] = [files[row]!, touches.cell('today', row) as string | null];
    if (today !== null) fileOf.set(today, file);
    const previous = ofFile.get(file)?.at(-1);
    if (previous !== undefined) append(replaced, positions[row]!, previous);
    if (touches.cell('status', row) !== 'D') append(ofFile, file, row);
  }

  let [room, older, unread] = [limits.max_matches, 0, 0];
  return {
    fileOf: (path: string) => fileOf.get(path),

    /** The versions of each file before its given position, newest first. `max_matches` bounds how many, in all. */
    before(starts: ReadonlyMap<number, number>): Version[] {
      const rows = [...starts].flatMap(([file, start]) => ofFile.get(file)!.filter((row) => positions[row]! < start));
      const taken = rows.sort((a, b) => b - a).slice(0, room);
      room -= taken.length;
      older += rows.length - taken.length;
      return taken.map(versionAt);
    },

    /** The files that a commit changed or deleted, as they were until then. */
    replacedAt: (position: number) => (replaced.get(position) ?? []).map(versionAt),

    async *read<V extends Version>(versions: readonly V[]): AsyncGenerator<[V, text: string]> {
      for (let start = 0; start < versions.length; start += BATCH) {
        const batch = versions.slice(start, start + BATCH);
        for (const [index, text] of (await git.filesAt(source, batch, MAX_PARSED_BYTES)).entries()) {
          if (text === undefined) unread++;
          else yield [batch[index]!, text.replace(/^\ufeff/, '')];
        }
      }
    },

    isCut: () => older > 0,

    omissions: () => [
      ...history.omissions,
      ...omissions,
      ...missingBlobs(blobs, 'Earlier versions that were not read', unread),
      ...(older > 0
        ? [omission('match_limit', 'The oldest versions of these files, which may show more copies', { count: older })]
        : []),
    ],
  };
}
