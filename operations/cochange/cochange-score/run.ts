import type { Run } from '../../../src/sdk/index.js';
import { collectAll } from '../pair-counts.js';
import type contract from './contract.js';
import { planScores } from './score.js';

export const run: Run<typeof contract> = async ({ inputs, parameters, limits, signal }) => {
  const { plans, finish, pairRows } = planScores(inputs, parameters.min_support, limits.max_rows);
  return { outputs: finish(await collectAll(plans, signal)), consumption: { rows: pairRows } };
};
