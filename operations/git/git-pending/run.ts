import { AditError, normalizePath, type RecordOf, type Run, sortedUnique } from '../../../src/sdk/index.js';
import type { REVIEW } from '../relations.js';
import type { FileChange } from '../types.js';
import type contract from './contract.js';

const NO_REVIEW = { dismissed: [], passed: null };

function reply(changes: readonly FileChange[], review: RecordOf<typeof REVIEW>, isEarlier = (_path: string) => false) {
  return {
    outputs: {
      changes: changes.map(({ path, status }) => ({ path, status })),
      versions: changes.map((change) => ({ ...change, is_earlier: isEarlier(change.path) })),
      review,
    },
  };
}

export const run: Run<typeof contract> = async ({ inputs: { source, start }, parameters, providers: { git } }) => {
  const { staged, base, hook, dismiss, instead } = parameters;
  if (instead.length > 0) {
    if (staged || base !== undefined)
      throw new AditError('paths, and --staged or --base, ask about different things', 'Give paths, or a change.');
    return reply([], NO_REVIEW);
  }
  const passed = hook ? await git.reworkInProgress() : null;
  if (passed) return reply([], { ...NO_REVIEW, passed });

  const isCommitted = base !== undefined && !staged && !hook;
  const [changes, dismissed, sinceBasis] = await Promise.all([
    isCommitted ? git.since(source, start.commit) : git.pending(start, !staged && !hook),
    git.dismissals(source, start.commit),
    hook && start.commit !== source.commit ? git.pending(source, false) : undefined,
  ]);
  const inThisCommit = new Set((sinceBasis ?? changes).map(({ path }) => path));
  const review = { dismissed: sortedUnique([...dismiss.map((path) => normalizePath(path)), ...dismissed]), passed };
  return reply(changes, review, (path) => !inThisCommit.has(path));
};
