import type { GitProvider } from '../../git-provider.js';
import type { CommitLink } from '../../types.js';
import { diffLineEdits, unpackLineEdits } from '../edits/line-edits.js';
import { digestPatches } from '../edits/patches.js';
import { findSweeps, unpackSweep } from '../edits/sweeps.js';
import { diffBeyondWhiteSpace, unpackCounts } from '../edits/white-space.js';
import { tabulateLines } from '../history/change-table.js';
import { diffLines } from '../history/line-counts.js';
import { perCommit } from '../history/segments.js';
import type { Repository } from '../repository.js';
import { packedChanges } from './changed-paths.js';
import { blobScope, differFor, forWanted, wantNewest } from './memoized.js';

type EditQueries = Pick<GitProvider, 'lineChanges' | 'patches' | 'sweeps' | 'linesBeyondWhiteSpace' | 'lineEdits'>;

/** How each commit changed the lines of its files. */
export function editQueries(repository: Repository): EditQueries {
  return {
    async lineChanges(source, commits, count, partialClone, isCounted = () => true, undiffed = []) {
      const memo = await repository.memo();
      const asked = commits.slice(0, count).filter((_, index) => isCounted(index));
      const counting = perCommit(
        {
          memo,
          commits,
          name: `lines ${undiffed} ${await blobScope(repository, partialClone)}`,
          wants: (_, at) => at < count && isCounted(at),
        },
        differFor(repository, source, 'Counting lines', diffLines, undiffed),
      );
      const packed = new Map((await counting).map((lines, index) => [asked[index]!.commit, lines]));
      const isPlain = ({ commit }: CommitLink, index: number) => index < count && packed.get(commit) === undefined;
      const plain = await packedChanges(repository, source, { memo, commits, wants: isPlain });
      let next = 0;
      const all = commits.slice(0, count).map(({ commit }) => packed.get(commit) ?? plain[next++]!);
      return {
        ...tabulateLines(all),
        uncounted: asked.filter(({ commit }) => packed.get(commit) === undefined).length,
      };
    },

    async patches(source, commits, wanted, partialClone) {
      const compute = differFor(repository, source, 'Comparing patches', digestPatches);
      const name = `patches ${await blobScope(repository, partialClone)}`;
      return forWanted(repository, name, commits, wanted, compute, (packed) => packed.slice(0, -1));
    },

    sweeps(source, commits, wanted, partialClone, paths) {
      const compute = differFor(repository, source, 'Finding sweeps', (search, missing) =>
        findSweeps(search, missing, paths.has),
      );
      return forWanted(repository, `sweeps ${paths.name} ${partialClone}`, commits, wanted, compute, unpackSweep);
    },

    async linesBeyondWhiteSpace(source, commits, wanted, partialClone, undiffed = []) {
      const compute = differFor(
        repository,
        source,
        'Counting lines without white space',
        diffBeyondWhiteSpace,
        undiffed,
      );
      const name = `lines beyond white space ${undiffed} ${await blobScope(repository, partialClone)}`;
      return forWanted(repository, name, commits, wanted, compute, unpackCounts);
    },

    async lineEdits(source, graph, count, partialClone, extensions) {
      const links = graph.map((node) => ({ ...node, parent: node.parents[0] ?? null }));
      const compute = differFor(repository, source, 'Following lines', (search, missing) =>
        diffLineEdits(search, missing as typeof links, extensions),
      );
      const name = `line edits ${extensions} ${await blobScope(repository, partialClone)}`;
      const packed = await perCommit({ ...(await wantNewest(repository, links, count)), name }, compute);
      return packed.map((it) => (it === undefined ? undefined : unpackLineEdits(it)));
    },
  };
}
