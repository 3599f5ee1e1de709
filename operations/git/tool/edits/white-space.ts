import { pathFromLatin1 } from '../../../../src/sdk/tools.js';
import { type CommitLink, type LineCount, RENAME_LIMIT } from '../../types.js';
import { type BlobSearch, diffWhereBlobsAre } from '../history/blob-gaps.js';
import { pathsAfter } from '../history/line-counts.js';

const FLAGS = ['--numstat', '-w', '--ignore-blank-lines', '-M50%', `-l${RENAME_LIMIT}`];
/** A rename has its two paths in fields of their own. */
const COUNTS = /(\d+|-)\t(\d+|-)\t(?:\0[^\0]+\0)?([^\0]+)\0/gy;

/** The lines that each commit changed in each file, apart from white space. */
export function diffBeyondWhiteSpace(search: BlobSearch, commits: readonly CommitLink[]) {
  const pack = (printed: string) => printed.replace(COUNTS, '$1\t$2\t$3\0');
  return diffWhereBlobsAre(search, commits, { statuses: 'ADMT', flags: FLAGS, pathsAfter, pack });
}

export function unpackCounts(packed: string): Map<string, LineCount> {
  const counts = new Map<string, LineCount>();
  for (const [, added, deleted, path] of packed.matchAll(COUNTS))
    counts.set(pathFromLatin1(path!), { added: Number(added), deleted: Number(deleted) });
  return counts;
}
