import type { Run } from '../../../src/sdk/index.js';
import { readLog } from '../log/read.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({
  inputs: { source },
  parameters,
  limits,
  workers,
  providers: { git },
}) =>
  readLog(git, source, await git.history(source, 'commits'), { ...parameters, limits, workers }, (commits, count) =>
    git.changes(source, commits, count),
  );
