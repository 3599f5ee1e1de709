import { pathFromLatin1 } from '../../core/paths.js';
import { type CommitLink, RENAME_LIMIT, type Rename } from '../../sdk/git.js';
import { type BlobSearch, whereBlobsAre } from './blob-gaps.js';
import { diffCommits } from './diff.js';

/** Only the renames of each commit. An exact one needs no blob, since equal ids prove it. */
export function diffRenames(search: BlobSearch, commits: readonly CommitLink[], exact: boolean) {
  const flags = ['--name-status', exact ? '-M100%' : '-M50%', `-l${RENAME_LIMIT}`, '--diff-filter=RAD'];
  return whereBlobsAre(search, commits, 'AD', (some, found) =>
    diffCommits(search.read, some, {
      ...search,
      flags,
      pathsAfter: (field) => (/^R\d{3}$/.test(field) ? 2 : undefined),
      onCommit(commit, packed) {
        found.set(commit, packed.replace(/[AD]\0[^\0]+\0|(R\d+\0[^\0]+\0[^\0]+\0)/gy, '$1'));
        search.onCommit();
      },
    }),
  );
}

export function unpackRenames(packed: string): Rename[] {
  return Array.from(packed.matchAll(/R(\d+)\0([^\0]+)\0([^\0]+)\0/gy), ([, similarity, from, to]) => ({
    from: pathFromLatin1(from!),
    to: pathFromLatin1(to!),
    similarity: Number(similarity),
  }));
}
