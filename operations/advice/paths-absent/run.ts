import { normalizePath, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ parameters, providers }) => {
  const paths = parameters.paths.map((path) => normalizePath(path)).filter((path) => providers.files.lacks(path));
  return { outputs: { absent: { paths } } };
};
