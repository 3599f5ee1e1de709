import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { imports }, outputTypes }) => ({
  outputs: { rows: imports.as(outputTypes.rows) },
});
