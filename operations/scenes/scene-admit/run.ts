import type { Run } from '../../../src/sdk/index.js';
import { admitScene } from './admit.js';
import type contract from './contract.js';

const MOST_BYTES_INLINE = 2 ** 22;

export const run: Run<typeof contract> = ({ inputs, workers }) => {
  const sources = inputs.sources.rows();
  if (sources.reduce((sum, { text }) => sum + (text?.length ?? 0), 0) > MOST_BYTES_INLINE) workers.moveToWorker();
  return admitScene({ package: inputs.package, sources });
};
