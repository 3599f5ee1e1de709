import type { Run } from '../../../src/sdk/index.js';
import { listRevision } from '../list.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs, parameters, providers, limits }) =>
  listRevision(providers.git, inputs.source, parameters, limits);
