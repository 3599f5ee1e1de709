import { Refusal, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ parameters, providers }) => {
  const source = await providers.git.resolve(parameters.rev);
  if (source.shallow_boundary.length > 0 && !parameters.allow_shallow) {
    throw new Refusal(
      'SHALLOW_CLONE',
      'This is a shallow clone, so counts would be too low. ' +
        'Run `git fetch --unshallow`, or pass --allow-shallow to mine what is there.',
    );
  }
  return { outputs: { source }, source: { id: `git:${source.object_format}`, revision: source.commit } };
};
