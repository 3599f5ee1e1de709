import type { Run } from '../../../src/sdk/index.js';
import { findRenames } from '../renames.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs, parameters, providers }) =>
  findRenames(providers.git, inputs, parameters.history);
