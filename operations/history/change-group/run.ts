import type { Run } from '../../../src/sdk/index.js';
import { groupCommits } from '../changes/group.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs, parameters }) => {
  const { commits, members, grouping } = groupCommits(inputs, parameters.history);
  return { outputs: { commits, members, grouping, basis: inputs.basis } };
};
