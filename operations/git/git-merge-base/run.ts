import { omission, Refusal, type Run, sortedUnique } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { source }, parameters, providers: { git } }) => {
  const { base, hook, allow_shallow } = parameters;
  const startingAt = (commit: string) => ({
    outputs: { source: { ...source, commit } },
    source: { id: `git:${source.object_format}`, revision: commit },
  });
  if (base === undefined) return hook ? startingAt(await git.branchStart(source)) : { outputs: { source } };
  const other = await git.resolve(base).catch((error) => {
    if (!(error instanceof Refusal) || error.reason !== 'UNKNOWN_REVISION') throw error;
    throw new Refusal(
      error.reason,
      `"${base}" names no single commit here. Give --base a branch that has been fetched.`,
    );
  });
  // Behind a cut that only the base reaches, the two may have a nearer commit in common.
  const isBaseCut = other.shallow_boundary.some((commit) => !source.shallow_boundary.includes(commit));
  if (isBaseCut && !allow_shallow) {
    throw new Refusal(
      'SHALLOW_CLONE',
      `The history of "${base}" is shallow, so where the change starts is not known. Run \`git fetch --unshallow\`.`,
    );
  }
  const shallow_boundary = sortedUnique([...source.shallow_boundary, ...other.shallow_boundary]);
  const commit = await git.mergeBase({ ...source, shallow_boundary }, other.commit);
  return {
    ...startingAt(commit),
    omissions: isBaseCut ? [omission('unsupported', "Commits behind the base's shallow boundary")] : [],
  };
};
