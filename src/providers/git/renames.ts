import { Refusal } from '../../contracts/refusal.js';
import { pathFromLatin1 } from '../../core/paths.js';
import { type CommitLink, RENAME_LIMIT, type Rename } from '../../sdk/git.js';
import { diffCommits } from './diff.js';
import type { ObjectReader } from './object-reader.js';

/** Each failure costs a process, so past this many the rest are given up on together. */
const MAX_FAILURES = 64;

export interface RenameSearch {
  readonly read: ObjectReader;
  readonly jobs: number;
  readonly signal: AbortSignal;
  onCommit(): void;
}

/** Only the renames of each commit. An exact one needs no blob, since equal ids prove it. */
export async function diffRenames(
  { read, jobs, signal, onCommit }: RenameSearch,
  commits: readonly CommitLink[],
  exact: boolean,
) {
  const found = new Map<string, string>();
  const flags = [exact ? '-M100%' : '-M50%', `-l${RENAME_LIMIT}`, '--diff-filter=RAD'];
  const keep = (commit: string, packed: string) => {
    found.set(commit, packed.replace(/[AD]\0[^\0]+\0|(R\d+\0[^\0]+\0[^\0]+\0)/gy, '$1'));
    onCommit();
  };
  if (commits.length > 0) await diffCommits(read, commits, { jobs, signal, renames: flags, onCommit: keep });
  return found;
}

/** Halves the list around each commit that needs a blob that is missing. Those commits are left out of the answer. */
export async function diffRenamesWherePossible(
  search: RenameSearch,
  commits: readonly CommitLink[],
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  const queue = [commits];
  for (let failures = 0; queue.length > 0 && failures < MAX_FAILURES; ) {
    const part = queue.shift()!;
    try {
      for (const [commit, packed] of await diffRenames(search, part, false)) found.set(commit, packed);
    } catch (error) {
      if (!(error instanceof Refusal) || error.reason !== 'MISSING_OBJECTS') throw error;
      failures++;
      if (part.length > 1) queue.push(part.slice(0, part.length >> 1), part.slice(part.length >> 1));
    }
  }
  return found;
}

export function unpackRenames(packed: string): Rename[] {
  return Array.from(packed.matchAll(/R(\d+)\0([^\0]+)\0([^\0]+)\0/gy), ([, similarity, from, to]) => ({
    from: pathFromLatin1(from!),
    to: pathFromLatin1(to!),
    similarity: Number(similarity),
  }));
}
