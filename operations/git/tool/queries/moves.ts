import type { GitProvider } from '../../git-provider.js';
import type { CommitLink, Rename } from '../../types.js';
import { perCommit } from '../history/segments.js';
import { findHiddenMoves, unpackMoves } from '../moves/hidden-moves.js';
import { diffBirths, traceBirths } from '../moves/merge-moves.js';
import { diffRenames, unpackRenames } from '../moves/renames.js';
import type { Repository } from '../repository.js';
import { blobScope, differFor, forWanted } from './memoized.js';

type MoveQueries = Pick<GitProvider, 'renames' | 'hiddenMoves' | 'mergeMoves'>;

/** Which files each commit moved. */
export function moveQueries(repository: Repository): MoveQueries {
  const queries: MoveQueries = {
    async renames(source, commits, wanted, partialClone, side) {
      const memo = await repository.memo();
      const scope = await blobScope(repository, partialClone);
      const found = new Map<string, { renames: Rename[]; exact: boolean }>();
      for (const exact of [false, true]) {
        const compute = differFor(repository, source, 'Finding renames', (search, missing) =>
          diffRenames(search, missing, exact, side !== undefined),
        );
        const wants = ({ commit }: CommitLink) => wanted.has(commit) && !found.has(commit);
        const name = (side === undefined ? '' : `side ${side} `) + (exact ? 'exact renames' : `renames ${scope}`);
        const packed = await perCommit({ memo, name, commits, wants }, compute);
        for (const [index, { commit }] of commits.filter(wants).entries()) {
          if (packed[index] !== undefined) found.set(commit, { renames: unpackRenames(packed[index]), exact });
        }
      }
      return found;
    },

    hiddenMoves(source, commits, wanted, partialClone) {
      const compute = differFor(repository, source, 'Finding moves', findHiddenMoves);
      return forWanted(repository, `hidden moves ${partialClone}`, commits, wanted, compute, unpackMoves);
    },

    async mergeMoves(source, graph, wanted, partialClone) {
      const merges = graph.filter(({ parents }) => parents.length > 1);
      const linked = (side: number) => merges.map(({ commit, parents }) => ({ commit, parent: parents[side] ?? null }));
      const wants = ({ commit }: { commit: string }) => wanted.has(commit);
      // Given no parent, git compares a merge with all of its own.
      const births = await perCommit(
        { memo: await repository.memo(), name: 'births', commits: linked(-1), wants },
        differFor(repository, source, 'Reading merges', diffBirths),
      );
      return traceBirths(merges.filter(wants), births as string[], (side, some) =>
        queries.renames(source, linked(side), some, partialClone, side),
      );
    },
  };
  return queries;
}
