import { AditError, Refusal, type Run } from '../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({
  inputs: { source },
  parameters: { staged, base },
  providers: { git },
}) => {
  if (base === undefined) return { outputs: { source, changes: await git.pending(source, !staged) } };
  if (staged) throw new AditError('--staged and --base ask about different changes', 'Give one of them.');
  const other = await git.resolve(base).catch((error) => {
    if (!(error instanceof Refusal) || error.reason !== 'UNKNOWN_REVISION') throw error;
    throw new Refusal(
      error.reason,
      `"${base}" names no single commit here. Give --base a branch that has been fetched.`,
    );
  });
  // History is read from the merge base, so nothing is learned from the commits under review.
  const { base: commit, changes } = await git.since(source, other.commit);
  return {
    outputs: { source: { ...source, commit }, changes },
    source: { id: `git:${source.object_format}`, revision: commit },
  };
};
