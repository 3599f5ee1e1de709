import { type Collected, collect, type Run } from '../../src/sdk/index.js';
import type contract from './contract.js';
import { planScores } from './score.js';

export const run: Run<typeof contract> = async ({ inputs, parameters, limits, signal }) => {
  const { plans, finish, pairRows } = planScores(inputs, parameters.min_support, limits.max_rows);
  const batches: Collected[] = [];
  for (const plan of plans) {
    signal.throwIfAborted();
    batches.push(await collect(plan));
  }
  return { outputs: finish(batches), consumption: { rows: pairRows } };
};
