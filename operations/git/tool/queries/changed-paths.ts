import type { GitProvider } from '../../git-provider.js';
import type { CommitLink, GitSource } from '../../types.js';
import { tabulate } from '../history/change-table.js';
import { diffCommits } from '../history/diff.js';
import { isAnchor, perCommit, type Wanted } from '../history/segments.js';
import { walkFirstParents } from '../history/walk.js';
import type { Repository } from '../repository.js';
import { differFor, wantNewest } from './memoized.js';

type ChangedPathQueries = Pick<GitProvider, 'changes' | 'firstParentChanges'>;

/** git compares about so many commits in the time that it takes to list a long history. */
const MOST_COMMITS_AHEAD = 2_000;

function pathDiffer(repository: Repository, source: GitSource, jobs = repository.place.jobs) {
  return differFor(repository, source, 'Reading commits', async (search, missing) => {
    const found = new Map<string, string>();
    const onCommit = (commit: string, changes: string) => {
      found.set(commit, changes);
      search.onCommit();
    };
    await diffCommits(search.read, missing, { ...search, jobs, onCommit });
    return found;
  });
}

export function packedChanges(
  repository: Repository,
  source: GitSource,
  wanted: Omit<Wanted, 'name'>,
  diff = pathDiffer(repository, source),
) {
  return perCommit({ ...wanted, name: 'changes' }, diff) as Promise<string[]>;
}

/** Starts to compare some commits at once, and gives a differ that does not compare them again. */
function differWithHeadStart(repository: Repository, source: GitSource, ahead: readonly CommitLink[]) {
  // One job is still listing.
  const early = pathDiffer(repository, source, repository.place.jobs - 1)(ahead);
  // If the memo turns out to have them all, nobody waits for it.
  early.catch(() => undefined);
  const taken = new Set(ahead);
  return async (missing: readonly CommitLink[]) => {
    const rest = missing.filter((link) => !taken.has(link));
    const [first, found] = await Promise.all([early, pathDiffer(repository, source)(rest)]);
    for (const [commit, changes] of first) found.set(commit, changes);
    return found;
  };
}

/** Which paths each commit changed. */
export function changedPathQueries(repository: Repository): ChangedPathQueries {
  return {
    async changes(source, commits, count) {
      return tabulate(await packedChanges(repository, source, await wantNewest(repository, commits, count)));
    },

    async firstParentChanges(source, most) {
      const { signal, place } = repository;
      const ahead = Math.min(most, MOST_COMMITS_AHEAD);
      let newAnchors = 0;
      let diff: ReturnType<typeof pathDiffer> | undefined;
      function onListed(commits: readonly CommitLink[]): void {
        place.progress({ doing: 'Listing commits', done: commits.length });
        // The memo would have known the way on from an anchor that it had seen. It keeps none for a shallow clone.
        if (isAnchor(commits.at(-1)!.commit)) newAnchors++;
        const isUnseen = newAnchors > 1 && source.shallow_boundary.length === 0;
        if (!diff && isUnseen && place.jobs > 1 && commits.length > ahead)
          diff = differWithHeadStart(repository, source, commits.slice(0, ahead));
      }
      const memo = await repository.memo();
      const list = await repository.reading(source, (read) =>
        walkFirstParents(read, source, { memo, signal, onListed }),
      );
      return {
        list,
        readChanges: async (commits, count) =>
          tabulate(await packedChanges(repository, source, await wantNewest(repository, commits, count), diff)),
      };
    },
  };
}
