import type { Run } from '../../../src/sdk/index.js';
import { joinTouches } from '../changes/touches.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs: { touches, members } }) => ({
  outputs: { touches: joinTouches(touches, members) },
});
