import { AditError, type Run } from '../../../src/sdk/index.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({
  inputs: { source, start },
  parameters: { staged, base },
  providers: { git },
}) => {
  if (base === undefined) return { outputs: { changes: await git.pending(source, !staged) } };
  if (staged) throw new AditError('--staged and --base ask about different changes', 'Give one of them.');
  return { outputs: { changes: await git.since(source, start.commit) } };
};
