import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import { selectPairs } from './select.js';

export const run: Run<typeof contract> = ({ inputs, parameters, limits }) =>
  selectPairs(inputs, parameters, limits.max_rows);
