import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import type { CommitLink, CommitNode, MergeMove, Rename } from '../../types.js';
import type { BlobSearch } from '../history/blob-gaps.js';
import { diffCommits } from '../history/diff.js';

/** The paths that each merge has and none of its parents does. Git finds them from the trees alone, and quickly. */
export async function diffBirths(search: BlobSearch, merges: readonly CommitLink[]): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  await diffCommits(search.read, merges, {
    ...search,
    flags: ['-c', '--name-status', '--no-renames'],
    pathsAfter: (field) => (/^[ADMT]{2,}$/.test(field) ? 1 : undefined),
    onCommit(commit, packed) {
      found.set(commit, packed.replace(/A+\0([^\0]+\0)|[ADMT]+\0[^\0]+\0/gy, '$1'));
      search.onCommit();
    },
  });
  return found;
}

type Moves = Map<string, { renames: Rename[]; exact: boolean }>;

/** Where each side of each merge had the paths that it gave birth to. `movesOn` compares merges with one side. */
export async function traceBirths(
  merges: readonly CommitNode[],
  packedBirths: readonly string[],
  movesOn: (side: number, wanted: ReadonlySet<string>) => Promise<Moves>,
): Promise<MergeMove[]> {
  const fertile = merges.flatMap((merge, index) =>
    packedBirths[index] ? { ...merge, born: packedBirths[index].slice(0, -1).split('\0').map(pathFromLatin1) } : [],
  );
  const found: MergeMove[] = [];
  for (let side = 0, left = fertile; left.length > 0; side++, left = left.filter((it) => it.parents.length > side)) {
    const moves = await movesOn(side, new Set(left.map(({ commit }) => commit)));
    for (const { commit, born } of left) {
      const { renames = [], exact = true } = moves.get(commit) ?? {};
      const sources = new Map(renames.map(({ from, to }) => [to, from]));
      for (const to of born) found.push({ commit, side, from: sources.get(to) ?? null, to, exact });
    }
  }
  return found;
}
