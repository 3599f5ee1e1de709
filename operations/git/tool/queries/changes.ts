import type { GitProvider } from '../../git-provider.js';
import { dismissedByCaller, dismissedInTrailers } from '../dismissals.js';
import { mergeBase } from '../history/walk.js';
import type { ObjectReader } from '../object-reader.js';
import { changesOfEach, changesSince } from '../raw-diff.js';
import type { Repository } from '../repository.js';
import { branchStart } from '../work-tree/branch-start.js';
import { type PendingRequest, stagedChanges, workTreeChanges } from '../work-tree/pending.js';
import { reworkInProgress } from '../work-tree/rework.js';

type ChangeQueries = Pick<
  GitProvider,
  'pending' | 'reworkInProgress' | 'branchStart' | 'dismissals' | 'user' | 'mergeBase' | 'since' | 'fileChanges'
>;

/** A change under review, and the changes that it is compared with. */
export function changeQueries(repository: Repository): ChangeQueries {
  return {
    pending(source, workTree) {
      const request: PendingRequest = {
        discovery: repository.discovery(),
        checkout: repository.checkout(),
        source,
        signal: repository.signal,
        reading: (use) => repository.reading(source, use),
      };
      return workTree ? workTreeChanges(request) : stagedChanges(request);
    },

    async reworkInProgress() {
      return reworkInProgress(await repository.checkout());
    },

    branchStart(source) {
      return branchStart(repository.discovery(), source.commit);
    },

    async dismissals(source, start) {
      const inTrailers = (read: ObjectReader) => dismissedInTrailers(read, source.commit, start, repository.signal);
      return [...dismissedByCaller(), ...(start === source.commit ? [] : await repository.reading(source, inTrailers))];
    },

    async user() {
      const setting = async (key: string) => (await repository.discovery().git(['config', key])).stdout.trim();
      const [name, email] = await Promise.all([setting('user.name'), setting('user.email')]);
      return name || email ? `${name} <${email}>`.trimStart() : null;
    },

    mergeBase(source, other) {
      return repository.reading(source, (read) => mergeBase(read, source.commit, other, repository.signal));
    },

    since(source, other) {
      return repository.reading(source, (read) => changesSince(read, source.commit, other, repository.signal));
    },

    fileChanges(source, commits) {
      return repository.reading(source, (read) =>
        changesOfEach(read, commits, repository.place.jobs, repository.signal),
      );
    },
  };
}
