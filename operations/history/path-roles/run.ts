import type { Run } from '../../../src/sdk/index.js';
import { asRoles, pathClassifier } from '../path-roles.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { files, settings } }) => {
  const classify = pathClassifier(settings);
  const labels = files.rows().map((file) => classify(file));
  return { outputs: { roles: asRoles(files, labels) } };
};
