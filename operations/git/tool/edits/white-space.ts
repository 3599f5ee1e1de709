import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { type CommitLink, type LineCount, RENAME_LIMIT } from '../../types.js';
import { type BlobSearch, whereBlobsAre } from '../history/blob-gaps.js';
import { diffCommits } from '../history/diff.js';
import { pathsAfter } from '../history/line-counts.js';

const FLAGS = ['--numstat', '-w', '--ignore-blank-lines', '-M50%', `-l${RENAME_LIMIT}`];
/** A rename has its two paths in fields of their own. */
const COUNTS = /(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?([^\0]+)\0/gy;

/** The lines that each commit changed in each file, apart from white space. */
export function diffBeyondWhiteSpace(search: BlobSearch, commits: readonly CommitLink[]) {
  return whereBlobsAre(search, commits, 'ADMT', (some, found) =>
    diffCommits(search.read, some, {
      ...search,
      flags: FLAGS,
      pathsAfter,
      onCommit(commit, printed) {
        found.set(commit, printed.replace(COUNTS, '$1\t$2\t$3\0'));
        search.onCommit();
      },
    }),
  );
}

export function unpackCounts(packed: string): Map<string, LineCount> {
  const counts = new Map<string, LineCount>();
  for (const [, added, deleted, path] of packed.matchAll(COUNTS))
    counts.set(pathFromLatin1(path!), { added: Number(added), deleted: Number(deleted) });
  return counts;
}
