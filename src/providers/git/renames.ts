import { Refusal } from '../../contracts/refusal.js';
import { pathFromLatin1 } from '../../core/paths.js';
import { type CommitLink, RENAME_LIMIT, type Rename } from '../../sdk/git.js';
import { diffCommits } from './diff.js';
import type { ObjectReader } from './object-reader.js';
import { readFields } from './process.js';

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

/** The commits that add or delete a file whose blob the repository lacks. */
async function lackingBlobs({ read, signal }: RenameSearch, commits: readonly CommitLink[]): Promise<Set<string>> {
  const args = 'diff-tree --stdin -r -z --raw --no-abbrev --no-renames --diff-filter=AD'.split(' ');
  const input = commits.map(({ commit, parent }) => `${commit} ${parent}\n`).join('');
  const fields = await readFields((onOutput) => read({ args, input, signal, onOutput }));
  const needs: { commit: string; blob: string }[] = [];
  for (let at = 0, commit = ''; at < fields.length; at++) {
    const [, oldMode, newMode, oldId, newId, status] = /^:(\d+) (\d+) (\w+) (\w+) ([AD])$/.exec(fields[at]!) ?? [];
    if (status === undefined) commit = fields[at]!;
    else if ((status === 'A' ? newMode : oldMode)!.startsWith('100'))
      needs.push({ commit, blob: status === 'A' ? newId! : oldId! });
    // The path comes next.
    if (status !== undefined) at++;
  }
  const ids = needs.map(({ blob }) => `${blob}\n`).join('');
  const chunks: Buffer[] = [];
  await read({
    args: ['cat-file', '--batch-check', '--buffer'],
    input: ids,
    signal,
    onOutput: (chunk) => void chunks.push(chunk),
  });
  const missing = new Set(
    Buffer.concat(chunks)
      .toString()
      .match(/^\w+(?= missing$)/gm),
  );
  return new Set(needs.filter(({ blob }) => missing.has(blob)).map(({ commit }) => commit));
}

/** Renames by similarity. A commit that needs a missing blob is left out of the answer. */
export async function diffRenamesWherePossible(
  search: RenameSearch,
  commits: readonly CommitLink[],
): Promise<Map<string, string>> {
  try {
    return await diffRenames(search, commits, false);
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason !== 'MISSING_OBJECTS') throw error;
    const lacking = await lackingBlobs(search, commits);
    return diffRenames(
      search,
      commits.filter(({ commit }) => !lacking.has(commit)),
      false,
    );
  }
}

export function unpackRenames(packed: string): Rename[] {
  return Array.from(packed.matchAll(/R(\d+)\0([^\0]+)\0([^\0]+)\0/gy), ([, similarity, from, to]) => ({
    from: pathFromLatin1(from!),
    to: pathFromLatin1(to!),
    similarity: Number(similarity),
  }));
}
