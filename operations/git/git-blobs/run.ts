import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ providers }) => ({
  outputs: { blobs: { partial_clone: await providers.git.partialClone() } },
});
