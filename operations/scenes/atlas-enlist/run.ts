import { ESTATE_PREFIX, type Run } from '../../../src/sdk/index.js';
import { withinLimit } from '../atlas/relations.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => {
  const runs = new Map(inputs.repositories.rows().map(({ repository, run_id }) => [repository, run_id as string]));
  const rows = inputs.makeup.rows();
  const { regions, omissions } = withinLimit([...new Set(rows.map(({ repository }) => repository))]);
  const makeups = rows
    .filter(({ repository }) => regions.includes(repository))
    .map(({ repository, ...row }) => ({ region: ESTATE_PREFIX + repository, run_id: runs.get(repository)!, ...row }));
  return { outputs: { makeups }, omissions };
};
