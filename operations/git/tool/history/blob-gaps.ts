import { Refusal } from '../../../../src/sdk/index.js';
import type { CommitLink } from '../../types.js';
import type { ObjectReader } from '../object-reader.js';
import { readFields } from '../process.js';
import { commitLines, diffCommits } from './diff.js';
import type { PathsAfter } from './diff-parser.js';

export interface BlobSearch {
  readonly read: ObjectReader;
  readonly jobs: number;
  readonly signal: AbortSignal;
  onCommit(): void;
}

/** The commits with a change of one of these statuses to a file whose blob the repository lacks. */
async function lackingBlobs({ read, signal }: BlobSearch, commits: readonly CommitLink[], statuses: string) {
  const args = `diff-tree --stdin -r --root -z --raw --no-abbrev --no-renames --diff-filter=${statuses}`.split(' ');
  const fields = await readFields((onOutput) => read({ args, input: commitLines(commits), signal, onOutput }));
  const needs: { commit: string; blob: string }[] = [];
  for (let at = 0, commit = ''; at < fields.length; at++) {
    const change = /^:(\d+) (\d+) (\w+) (\w+) [A-Z]$/.exec(fields[at]!);
    if (!change) {
      commit = fields[at]!;
      continue;
    }
    for (const side of [1, 2]) if (/^1[02]0/.test(change[side]!)) needs.push({ commit, blob: change[side + 2]! });
    // The path comes next.
    at++;
  }
  const chunks: Buffer[] = [];
  await read({
    args: ['cat-file', '--batch-check', '--buffer'],
    input: [...new Set(needs.map(({ blob }) => `${blob}\n`))].join(''),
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

/** Runs a diff that reads the blobs of changes with these statuses. A commit that lacks one is left out of the answer. */
export async function whereBlobsAre(
  search: BlobSearch,
  commits: readonly CommitLink[],
  statuses: string,
  diff: (commits: readonly CommitLink[], found: Map<string, string>) => Promise<void>,
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  try {
    await diff(commits, found);
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason !== 'MISSING_OBJECTS') throw error;
    const rest = commits.filter(({ commit }) => !found.has(commit));
    const lacking = await lackingBlobs(search, rest, statuses);
    await diff(
      rest.filter(({ commit }) => !lacking.has(commit)),
      found,
    );
  }
  return found;
}

interface BlobDiff {
  /** Those of the changes whose blobs it reads. */
  readonly statuses: string;
  readonly flags: readonly string[];
  readonly pathsAfter: PathsAfter;
  /** What to keep of what git prints for one commit. */
  pack(printed: string): string;
}

/** Compares each commit with its first parent, where the repository has the blobs for that. */
export function diffWhereBlobsAre(
  search: BlobSearch,
  commits: readonly CommitLink[],
  { statuses, flags, pathsAfter, pack }: BlobDiff,
) {
  return whereBlobsAre(search, commits, statuses, (some, found) =>
    diffCommits(search.read, some, {
      ...search,
      flags,
      pathsAfter,
      onCommit(commit, printed) {
        found.set(commit, pack(printed));
        search.onCommit();
      },
    }),
  );
}
