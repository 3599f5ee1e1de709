import type { Run } from '../../../src/sdk/index.js';
import { within } from '../list.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { rows }, parameters }) => {
  const asked = new Set<unknown>(within(rows.columns.path!.dictionary!, parameters.paths));
  return { outputs: { rows: rows.filter((row) => asked.has(rows.cell('path', row))) } };
};
