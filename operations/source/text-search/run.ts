import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';
import { search } from './search.js';

export const run: Run<typeof contract> = (call) =>
  search(call, (reader, add) => reader.read(call.inputs.files.rows(), add));
