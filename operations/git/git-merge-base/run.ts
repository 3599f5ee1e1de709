import type { Run } from '../../../src/sdk/index.js';
import { partingFrom } from '../merge-base.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs: { source }, parameters, providers: { git } }) => {
  const { base, hook, allow_shallow } = parameters;
  const startingAt = (commit: string) => ({
    outputs: { source: { ...source, commit } },
    source: { id: `git:${source.object_format}`, revision: commit },
  });
  if (base === undefined) return hook ? startingAt(await git.branchStart(source)) : { outputs: { source } };
  const { commit, omissions } = await partingFrom(git, source, base, allow_shallow);
  return { ...startingAt(commit), omissions };
};
