// Helpers for the queries that work something out for each commit, and keep it in the memo.
import type { CommitLink, GitSource } from '../../types.js';
import type { BlobSearch } from '../history/blob-gaps.js';
import { perCommit, type Wanted } from '../history/segments.js';
import type { Repository } from '../repository.js';

/** Returns a function to call as each commit is done. */
function progressCounter(repository: Repository, doing: string, total: number): () => void {
  let done = 0;
  repository.place.progress({ doing, done, total });
  return () => repository.place.progress({ doing, done: ++done, total });
}

export async function wantNewest(
  repository: Repository,
  commits: readonly CommitLink[],
  count: number,
): Promise<Omit<Wanted, 'name'>> {
  return { memo: await repository.memo(), commits, wants: (_, index) => index < count };
}

/** Hands a function the means to diff the commits that the memo lacks. */
export function differFor(
  repository: Repository,
  source: GitSource,
  doing: string,
  diff: (search: BlobSearch, missing: readonly CommitLink[]) => Promise<Map<string, string>>,
  undiffed: readonly string[] = [],
) {
  const { jobs } = repository.place;
  return (missing: readonly CommitLink[]) =>
    repository.reading(
      source,
      (read) =>
        diff(
          { read, jobs, signal: repository.signal, onCommit: progressCounter(repository, doing, missing.length) },
          missing,
        ),
      undiffed,
    );
}

/** Versions of git diff differently, and a partial clone must not borrow what it could not find itself. */
export async function blobScope(repository: Repository, partialClone: string | null): Promise<string> {
  return `${await repository.version()} ${partialClone}`;
}

/** What the memo or `compute` has for each wanted commit. One for which neither has anything is left out. */
export async function forWanted<T>(
  repository: Repository,
  name: string,
  commits: readonly CommitLink[],
  wanted: ReadonlySet<string>,
  compute: (missing: readonly CommitLink[]) => Promise<Map<string, string>>,
  unpack: (packed: string) => T,
): Promise<Map<string, T>> {
  const wants = ({ commit }: CommitLink) => wanted.has(commit);
  const packed = await perCommit({ memo: await repository.memo(), name, commits, wants }, compute);
  const found = commits.filter(wants).map(({ commit }, index) => [commit, packed[index]] as const);
  return new Map(found.flatMap(([commit, entry]) => (entry === undefined ? [] : [[commit, unpack(entry)]])));
}
