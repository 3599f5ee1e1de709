import type { Run } from '../../src/sdk/index.js';
import { followFiles } from '../shared/lineage.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => ({ outputs: { touches: followFiles(inputs) } });
