import type { Run } from '../../src/sdk/index.js';
import { findRenames } from '../shared/renames.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, parameters, providers }) => {
  const { renames, omissions } = await findRenames(providers.git, inputs, parameters.history);
  return { outputs: { renames }, omissions };
};
