import type { CommitLink } from '../../types.js';
import type { ObjectReader } from '../object-reader.js';
import { DiffParser, END_LINE, type PackedChanges, type PathsAfter } from './diff-parser.js';

const DIFF_TREE = 'diff-tree --stdin -r --root --always -z --ignore-submodules=none';
// A rename is then a deletion and an addition: the same two paths, and no blob is read.
const NO_RENAMES = ['--name-status', '--no-renames'];

/** Neighbours share trees, so a process keeps this many together. Fewer are not worth another process. */
const BLOCK = 200;
const MAX_BLOCK = 1_000;

/** Deals blocks of commits out in turn, because newer commits have larger trees and halves would be uneven. */
function deal(commits: readonly CommitLink[], jobs: number): CommitLink[][] {
  const processes = Math.max(1, Math.min(jobs, Math.floor(commits.length / BLOCK)));
  const rounds = Math.ceil(commits.length / (processes * MAX_BLOCK));
  const block = Math.ceil(commits.length / (processes * rounds));
  const shares = Array.from({ length: processes }, (): CommitLink[] => []);
  for (const [index, link] of commits.entries()) shares[Math.floor(index / block) % processes]!.push(link);
  return shares;
}

/** Given all of a merge's parents, git would print nothing for it. */
export function commitLines(commits: readonly CommitLink[]): string {
  return commits.map(({ commit, parent }) => (parent ? `${commit} ${parent}\n` : `${commit}\n`)).join('');
}

/** Deals commits out to up to `jobs` git processes. One that fails ends the others. */
export async function onProcesses(
  commits: readonly CommitLink[],
  options: { jobs: number; signal: AbortSignal },
  run: (share: readonly CommitLink[], signal: AbortSignal) => Promise<void>,
): Promise<void> {
  if (commits.length === 0) return;
  const failure = new AbortController();
  const signal = AbortSignal.any([options.signal, failure.signal]);
  await Promise.all(deal(commits, options.jobs).map((share) => run(share, signal))).catch((error) => {
    failure.abort(error);
    throw error;
  });
}

/** Compares each commit with its first parent. */
export function diffCommits(
  read: ObjectReader,
  commits: readonly CommitLink[],
  options: {
    jobs: number;
    signal: AbortSignal;
    flags?: readonly string[];
    pathsAfter?: PathsAfter;
    onCommit(commit: string, changes: PackedChanges): void;
  },
): Promise<void> {
  const args = [...DIFF_TREE.split(' '), ...(options.flags ?? NO_RENAMES)];
  return onProcesses(commits, options, async (share, signal) => {
    const ids = share.map(({ commit }) => commit);
    const parser = new DiffParser(ids, options.onCommit, options.pathsAfter);
    await read({ args, input: commitLines(share) + END_LINE, signal, onOutput: (chunk) => parser.push(chunk) });
    parser.finish();
  });
}
