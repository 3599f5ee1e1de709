import {
  AditError,
  didYouMean,
  nearPaths,
  normalizePath,
  pathMatcher,
  type RecordOf,
  type Run,
  sortedUnique,
} from '../../../src/sdk/index.js';
import type { REVIEW } from '../relations.js';
import type { FileChange, GitSource } from '../types.js';
import type contract from './contract.js';

const NO_REVIEW = { dismissed: [], passed: null };

function reply(
  before: GitSource,
  changes: readonly FileChange[],
  review: RecordOf<typeof REVIEW>,
  earlier: readonly FileChange[] = [],
) {
  const versions = [
    ...changes.map((change) => ({ ...change, is_earlier: false })),
    ...earlier.map((change) => ({ ...change, is_earlier: true })),
  ];
  return { outputs: { changes: versions.map(({ path, status }) => ({ path, status })), versions, before, review } };
}

/** A typed path that matches nothing is a mistake. A trailer cannot be corrected, so it may name anything. */
function checkTyped(typed: readonly string[], known: readonly string[]): void {
  const matchesNothing = (glob: string) => !known.includes(glob) && !known.some(pathMatcher([glob.replace(/^!/, '')]));
  const stray = typed.find(matchesNothing);
  if (stray === undefined) return;
  const hint = didYouMean(nearPaths(stray, sortedUnique(known))) ?? 'Name a file as its warning does.';
  throw new AditError(`cannot dismiss "${stray}": it matches no file of the repository or the change`, hint);
}

export const run: Run<typeof contract> = async ({ inputs: { source, start }, parameters, providers: { git } }) => {
  const { staged, base, hook, dismiss, instead } = parameters;
  if (instead.length > 0) {
    if (staged || base !== undefined)
      throw new AditError('paths, and --staged or --base, ask about different things', 'Give paths, or a change.');
    return reply(start, [], NO_REVIEW);
  }
  const passed = hook ? await git.reworkInProgress() : null;
  if (passed) return reply(start, [], { ...NO_REVIEW, passed });

  const before = hook ? source : start;
  const isCommitted = base !== undefined && !staged && !hook;
  const [changes, dismissed, ofBranch] = await Promise.all([
    isCommitted ? git.since(source, start.commit) : git.pending(before, !staged && !hook),
    git.dismissals(source, start.commit),
    before.commit === start.commit ? [] : git.since(source, start.commit),
  ]);
  const changed = new Set(changes.map(({ path }) => path));
  const earlier = ofBranch.filter(({ path }) => !changed.has(path));
  const typed = dismiss.map((path) => normalizePath(path) || '.');
  if (typed.length > 0)
    checkTyped(
      typed,
      [...(await git.tree(source)), ...changes, ...earlier].map(({ path }) => path),
    );
  const review = { dismissed: sortedUnique([...typed, ...dismissed]), passed };
  return reply(before, changes, review, earlier);
};
