import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { type CommitLink, RENAME_LIMIT, type Rename } from '../../types.js';
import { type BlobSearch, whereBlobsAre } from '../history/blob-gaps.js';
import { diffCommits } from '../history/diff.js';

/** One change. What is kept is in the group. */
const CHANGE = /((?:R\d+|C100)\0[^\0]+\0[^\0]+\0)|(?:[AD]|C\d+\0[^\0]+)\0[^\0]+\0/gy;

/**
 * Only the renames of each commit. An exact one needs no blob, since equal ids prove it. With `copies`, an identical
 * copy of a file that changed counts too: that is how a merge moves a file whose name the other side also has.
 */
export function diffRenames(search: BlobSearch, commits: readonly CommitLink[], exact: boolean, copies: boolean) {
  const finding = `${copies ? '-C' : '-M'}${exact ? 100 : 50}%`;
  const flags = ['--name-status', finding, `-l${RENAME_LIMIT}`, '--diff-filter=RCAD'];
  return whereBlobsAre(search, commits, copies ? 'ADM' : 'AD', (some, found) =>
    diffCommits(search.read, some, {
      ...search,
      flags,
      pathsAfter: (field) => (/^[RC]\d{3}$/.test(field) ? 2 : undefined),
      onCommit(commit, packed) {
        found.set(commit, packed.replace(CHANGE, '$1'));
        search.onCommit();
      },
    }),
  );
}

export function unpackRenames(packed: string): Rename[] {
  return Array.from(packed.matchAll(/[RC](\d+)\0([^\0]+)\0([^\0]+)\0/gy), ([, similarity, from, to]) => ({
    from: pathFromLatin1(from!),
    to: pathFromLatin1(to!),
    similarity: Number(similarity),
  }));
}
