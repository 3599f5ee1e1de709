import { type CommitLink, RENAME_LIMIT } from '../../types.js';
import { malformed } from '../process.js';
import { type BlobSearch, diffWhereBlobsAre } from './blob-gaps.js';
import { MODE_ONLY } from './change-table.js';
import type { PackedChanges } from './diff-parser.js';

const FLAGS = ['--raw', '--no-abbrev', '--numstat', '-M50%', `-l${RENAME_LIMIT}`];
const COUNTS = /^(\d+|-)\t(\d+|-)\t/;

/** Git lists a commit's changes with their statuses, and then again with their counts. */
export function pathsAfter(field: string): number | undefined {
  if (field[0] === ':') return /R\d+$/.test(field) ? 2 : 1;
  const counts = COUNTS.exec(field)?.[0];
  return counts === undefined ? undefined : counts === field ? 2 : 0;
}

/** A rename becomes a deletion of no lines, and an addition of those that changed. */
function repack(printed: string): PackedChanges {
  const fields = printed.split('\0');
  const changes: { status: string; path: string; from?: string; isModeOnly?: boolean }[] = [];
  let at = 0;
  while (fields[at]![0] === ':') {
    const [, , before, after, scored] = fields[at]!.split(' ');
    const status = scored![0]!;
    changes.push(
      status === 'R'
        ? { status: 'A', from: fields[at + 1], path: fields[at + 2]! }
        : { status, path: fields[at + 1]!, isModeOnly: before === after },
    );
    at += status === 'R' ? 3 : 2;
  }
  const entries: [path: string, head: string][] = [];
  for (const { status, path, from, isModeOnly } of changes) {
    const [counts = '', added, deleted] = COUNTS.exec(fields[at] ?? '') ?? [];
    if ((from ? fields[at + 2] : fields[at]?.slice(counts.length)) !== path)
      throw malformed('line counts that do not match the changes');
    at += from ? 3 : 1;
    entries.push([path, `${status}${added},${deleted}${isModeOnly ? MODE_ONLY : ''}`]);
    if (from) entries.push([from, 'D0,0']);
  }
  return entries
    .sort(([a], [b]) => (a < b ? -1 : Number(a > b)))
    .map(([path, head]) => `${head}\0${path}\0`)
    .join('');
}

/** Each commit's changes, with `ADDED,DELETED` after each status. */
export function diffLines(search: BlobSearch, commits: readonly CommitLink[]) {
  return diffWhereBlobsAre(search, commits, { statuses: 'ADMT', flags: FLAGS, pathsAfter, pack: repack });
}
