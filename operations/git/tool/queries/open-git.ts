import type { Place } from '../../../../src/sdk/tools.js';
import type { GitProvider } from '../../git-provider.js';
import { Repository } from '../repository.js';
import { changedPathQueries } from './changed-paths.js';
import { changeQueries } from './changes.js';
import { commitQueries } from './commits.js';
import { editQueries } from './edits.js';
import { fileQueries } from './files.js';
import { historyQueries } from './history.js';
import { moveQueries } from './moves.js';

export function openGit(place: Place): GitProvider {
  const repository = new Repository(place);
  return {
    resolve: (revision) => repository.resolve(revision),
    partialClone: () => repository.partialClone(),
    ...changedPathQueries(repository),
    ...changeQueries(repository),
    ...commitQueries(repository),
    ...editQueries(repository),
    ...fileQueries(repository),
    ...historyQueries(repository),
    ...moveQueries(repository),
  };
}
