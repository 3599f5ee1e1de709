import type { CommitLink, FirstParentHistory, GitSource } from '../../sdk/git.js';
import type { ObjectReader } from './object-reader.js';
import { malformed } from './process.js';

const LINE = /^([0-9a-f]{40}|[0-9a-f]{64})(?: ([0-9a-f]{40}|[0-9a-f]{64})(?: [0-9a-f ]+)?)?$/;
const MAX_LINE = 2 ** 20;

/** Each line must be the parent of the one before, and the last must have none: a cut list cannot pass for whole. */
export async function walkFirstParents(
  read: ObjectReader,
  source: GitSource,
  signal: AbortSignal,
  onProgress: (commits: number) => void,
): Promise<FirstParentHistory> {
  const commits: CommitLink[] = [];
  let expected: string | null = source.commit;
  let pending = '';
  const onOutput = (chunk: Buffer) => {
    const lines = (pending + chunk.toString('latin1')).split('\n');
    pending = lines.pop()!;
    if (pending.length > MAX_LINE) throw malformed('something other than a list of commits');
    for (const line of lines) {
      const match = LINE.exec(line);
      if (!match || match[1] !== expected) throw malformed('something other than a chain of first parents');
      commits.push({ commit: expected, parent: match[2] ?? null });
      expected = match[2] ?? null;
    }
    onProgress(commits.length);
  };
  await read({ args: ['rev-list', '--first-parent', '--parents', source.commit, '--'], signal, onOutput });
  if (expected !== null || pending !== '') throw malformed('a list of commits that stops short');

  const cut = source.shallow_boundary.includes(commits.at(-1)!.commit);
  return { boundary: cut ? commits.pop()!.commit : null, commits };
}
