import type { GitSource } from '../types.js';
import { FACTS, packCommits, unpackCommit } from './history/commits.js';
import type { ObjectReader } from './object-reader.js';

/**
 * The commits of a clone's shallow boundary at which the history of the basis is cut. The boundary also lists commits
 * of unrelated histories, and a true root that a fetch happened to end on.
 */
export async function cutsIn(read: ObjectReader, source: GitSource, signal: AbortSignal): Promise<string[]> {
  const { stdout } = await read({ args: ['rev-list', '--max-parents=0', source.commit, '--'], signal });
  const ends = new Set(stdout.split('\n'));
  const reached = source.shallow_boundary.filter((commit) => ends.has(commit));
  const facts = await packCommits(
    read,
    FACTS,
    reached.map((commit) => ({ commit })),
    signal,
  );
  return reached.filter((commit) => unpackCommit(FACTS, facts.get(commit)!).parents > 0);
}
