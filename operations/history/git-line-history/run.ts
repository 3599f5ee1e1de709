import type { Run } from '../../../src/sdk/index.js';
import { readLines } from '../log/lines.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = (call) => readLines(call, []);
