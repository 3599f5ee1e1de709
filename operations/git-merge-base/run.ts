import { Refusal, type Run } from '../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { source }, parameters: { base }, providers: { git } }) => {
  if (base === undefined) return { outputs: { source } };
  const other = await git.resolve(base).catch((error) => {
    if (!(error instanceof Refusal) || error.reason !== 'UNKNOWN_REVISION') throw error;
    throw new Refusal(
      error.reason,
      `"${base}" names no single commit here. Give --base a branch that has been fetched.`,
    );
  });
  const commit = await git.mergeBase(source, other.commit);
  return {
    outputs: { source: { ...source, commit } },
    source: { id: `git:${source.object_format}`, revision: commit },
  };
};
