import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { type CommitLink, RENAME_LIMIT, type Rename } from '../../types.js';
import { type BlobSearch, diffWhereBlobsAre } from '../history/blob-gaps.js';

/** One change. What is kept is in the group. */
const CHANGE = /([RC]\d+\0[^\0]+\0[^\0]+\0)|[AD]\0[^\0]+\0/gy;
const MOVE = /[RC]\d+\0[^\0]+\0([^\0]+)\0/gy;

function diffMoves(search: BlobSearch, commits: readonly CommitLink[], finding: string) {
  return diffWhereBlobsAre(search, commits, {
    statuses: 'AD',
    flags: ['--name-status', finding, `-l${RENAME_LIMIT}`, '--diff-filter=RCAD'],
    pathsAfter: (field) => (/^[RC]\d{3}$/.test(field) ? 2 : undefined),
    pack: (printed) => printed.replace(CHANGE, '$1'),
  });
}

/**
 * Only the renames of each commit. An exact one needs no blob, since equal ids prove it. With `copies`, an identical
 * copy of a file that changed counts too: that is how a merge moves a file whose name the other side also has.
 */
export async function diffRenames(search: BlobSearch, commits: readonly CommitLink[], exact: boolean, copies: boolean) {
  if (exact || !copies) return diffMoves(search, commits, exact ? `-${copies ? 'C' : 'M'}100%` : '-M50%');
  // Asked for both at once, git compares every file of a merged subtree with every other, which takes minutes.
  const [renamed, copied] = await Promise.all([
    diffMoves(search, commits, '-M50%'),
    diffMoves({ ...search, onCommit: () => undefined }, commits, '-C100%'),
  ]);
  for (const [commit, renames] of renamed) {
    const taken = new Set(Array.from(renames.matchAll(MOVE), ([, to]) => to));
    renamed.set(commit, renames + (copied.get(commit) ?? '').replace(MOVE, (move, to) => (taken.has(to) ? '' : move)));
  }
  return renamed;
}

export function unpackRenames(packed: string): Rename[] {
  return Array.from(packed.matchAll(/[RC](\d+)\0([^\0]+)\0([^\0]+)\0/gy), ([, similarity, from, to]) => ({
    from: pathFromLatin1(from!),
    to: pathFromLatin1(to!),
    similarity: Number(similarity),
  }));
}
