import type { Run } from '../../../src/sdk/index.js';
import { describeHistory } from '../extract.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { source }, parameters, limits, workers, providers: { git } }) =>
  describeHistory(git, source, { ...parameters, limits, workers }, (commits, count) =>
    git.changes(source, commits, count),
  );
