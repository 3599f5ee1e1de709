import type { Run } from '../../../src/sdk/index.js';
import { groupCommits } from '../changes/group.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs, parameters }) => ({
  outputs: { ...groupCommits(inputs, parameters.history), basis: inputs.basis },
});
