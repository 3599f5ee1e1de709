import type { Run } from '../../../src/sdk/index.js';
import { followFiles } from '../lineage/follow.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => ({
  outputs: { touches: followFiles({ ...inputs, live: inputs.files.columns.path }).touches },
});
