import type { Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { roles, sizes } }) => {
  const linesOf = new Map(sizes.rows().map(({ path, lines }) => [path, lines]));
  const rows = roles
    .rows()
    .map(({ path, role, included }) => ({ path, role, lines: linesOf.get(path) ?? null, included }));
  return { outputs: { rows } };
};
