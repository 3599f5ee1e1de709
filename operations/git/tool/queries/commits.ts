import type { GitProvider } from '../../git-provider.js';
import type { CommitLink, GitSource } from '../../types.js';
import { AUTHORSHIP, FACTS, type Packing, packCommits, unpackCommit } from '../history/commits.js';
import { mapContacts } from '../history/mailmap.js';
import { perCommit } from '../history/segments.js';
import type { Repository } from '../repository.js';
import { forWanted, wantNewest } from './memoized.js';

type CommitQueries = Pick<GitProvider, 'facts' | 'factsOf' | 'authorship' | 'subjects' | 'commitTime' | 'mailmap'>;

async function describeCommits<T>(
  repository: Repository,
  packing: Packing<T>,
  source: GitSource,
  commits: readonly CommitLink[],
  count: number,
) {
  const packed = await perCommit({ ...(await wantNewest(repository, commits, count)), name: packing.name }, (missing) =>
    repository.reading(source, (read) => packCommits(read, packing, missing, repository.signal)),
  );
  return packed.map((it) => unpackCommit(packing, it!));
}

/** Who made each commit, when, and with what message. */
export function commitQueries(repository: Repository): CommitQueries {
  return {
    facts(source, commits, count) {
      const read = () => describeCommits(repository, FACTS, source, commits, count);
      return count === commits.length ? repository.shared(commits, read) : read();
    },

    factsOf(source, commits, wanted) {
      const compute = (missing: readonly CommitLink[]) =>
        repository.reading(source, (read) => packCommits(read, FACTS, missing, repository.signal));
      return forWanted(repository, FACTS.name, commits, wanted, compute, (packed) => unpackCommit(FACTS, packed));
    },

    authorship(source, commits, count) {
      return describeCommits(repository, AUTHORSHIP, source, commits, count);
    },

    async subjects(source, commits) {
      if (commits.length === 0) return new Map<string, string>();
      const wanted = commits.map((commit) => ({ commit }));
      const packed = await repository.reading(source, (read) => packCommits(read, FACTS, wanted, repository.signal));
      return new Map(Array.from(packed, ([commit, facts]) => [commit, unpackCommit(FACTS, facts).subject]));
    },

    async commitTime(source) {
      const packed = await repository.reading(source, (read) => packCommits(read, FACTS, [source], repository.signal));
      return unpackCommit(FACTS, packed.get(source.commit)!).time;
    },

    mailmap(source, contacts) {
      return repository.reading(source, (read) => mapContacts(read, source.commit, contacts, repository.signal));
    },
  };
}
