import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ providers }) => {
  const tools = (await providers.environment.tools()).map((tool) => {
    const [version = null, digest = null] = tool.version?.split(/\+(?=blake3:)/) ?? [];
    return { ...tool, version, digest, available: version !== null };
  });
  return { outputs: { tools } };
};
