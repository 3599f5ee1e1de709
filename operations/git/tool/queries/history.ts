import type { GitProvider } from '../../git-provider.js';
import { commonAncestor, walkFirstParents, walkMainLine, walkNonMerges } from '../history/walk.js';
import type { Repository } from '../repository.js';

type HistoryQueries = Pick<GitProvider, 'history' | 'historyAfter' | 'historyBeside' | 'mainLine'>;

/** Lists of commits. */
export function historyQueries(repository: Repository): HistoryQueries {
  const queries: HistoryQueries = {
    async history(source, kind) {
      const { progress } = repository.place;
      const memo = await repository.memo();
      const key = JSON.stringify([source, kind]);
      const walk = kind === 'commits' ? walkNonMerges : walkFirstParents;
      const options = {
        memo,
        signal: repository.signal,
        onListed: ({ length }: readonly unknown[]) => progress({ doing: 'Listing commits', done: length }),
      };
      return repository.shared(key, () => repository.reading(source, (read) => walk(read, source, options)));
    },

    async historyAfter(source, earlier) {
      if (earlier === source.commit) return { commits: [], boundary: null, graph: [] };
      const options = { memo: await repository.memo(), signal: repository.signal, onListed: () => undefined };
      return repository.reading(source, (read) => walkNonMerges(read, source, options, earlier));
    },

    async historyBeside(source, earlier) {
      const base = await repository.reading(source, (read) => commonAncestor(read, earlier, repository.signal));
      return base === undefined ? queries.history(source, 'commits') : queries.historyAfter(source, base);
    },

    mainLine(source, count) {
      return repository.reading(source, (read) => walkMainLine(read, source, count, repository.signal));
    },
  };
  return queries;
}
