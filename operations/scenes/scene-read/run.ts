import { digestJson, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ parameters, providers }) => {
  const outputs = await providers.files.scene(parameters.scene);
  const revision = digestJson([outputs.package, outputs.sources.map(({ found_digest }) => found_digest)]);
  return { outputs, source: { id: 'scene', revision } };
};
