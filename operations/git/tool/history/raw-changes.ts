import type { CommitLink } from '../../types.js';
import type { ObjectReader } from '../object-reader.js';
import { malformed } from '../process.js';
import type { BlobSearch } from './blob-gaps.js';
import { diffCommits } from './diff.js';

/** One plain file that a commit changed, with the ids of its blobs. */
export interface BlobChange {
  readonly status: 'A' | 'D' | 'M';
  /** One byte a character. */
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

const RAW_CHANGE = /:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/gy;
/** A link or a submodule has no text to compare. */
const PLAIN_OR_ABSENT = /^(100|000)/;

/** Each commit's changes to plain files. No blob is read. */
export async function diffBlobs(search: BlobSearch, commits: readonly CommitLink[]) {
  const found = new Map<string, BlobChange[]>();
  await diffCommits(search.read, commits, {
    ...search,
    flags: ['--raw', '--no-abbrev', '--no-renames', '--diff-filter=ADM'],
    pathsAfter: (field) => (field[0] === ':' ? 1 : undefined),
    onCommit(commit, printed) {
      const changes: BlobChange[] = [];
      for (const [, oldMode, newMode, before, after, status, path] of printed.matchAll(RAW_CHANGE)) {
        if (PLAIN_OR_ABSENT.test(oldMode!) && PLAIN_OR_ABSENT.test(newMode!))
          changes.push({ status, path, before, after } as BlobChange);
      }
      found.set(commit, changes);
      search.onCommit();
    },
  });
  return found;
}

/** The size of each blob that the repository has. */
export async function blobSizes(read: ObjectReader, ids: Iterable<string>, signal: AbortSignal) {
  const asked = [...new Set(ids)];
  const sizes = new Map<string, number>();
  if (asked.length === 0) return sizes;
  const chunks: Buffer[] = [];
  await read({
    args: ['cat-file', '--batch-check=%(objectsize)', '--buffer'],
    input: `${asked.join('\n')}\n`,
    signal,
    onOutput: (chunk) => void chunks.push(chunk),
  });
  const lines = Buffer.concat(chunks).toString('latin1').split('\n').slice(0, -1);
  if (lines.length !== asked.length) throw malformed('another number of sizes than was asked for');
  for (const [index, line] of lines.entries()) if (!line.endsWith('missing')) sizes.set(asked[index]!, Number(line));
  return sizes;
}
