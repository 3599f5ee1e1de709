import type { Run } from '../../../src/sdk/index.js';
import { describeHistory } from '../log/describe.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({
  inputs: { source },
  parameters,
  limits,
  workers,
  providers: { git },
}) => {
  const list = await git.history(source, parameters.history);
  return describeHistory(git, source, list, { ...parameters, limits, workers }, (commits, count) =>
    git.changes(source, commits, count),
  );
};
