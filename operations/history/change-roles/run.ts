import type { Run } from '../../../src/sdk/index.js';
import { labelChanges } from '../changes/labels.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => ({ outputs: { labels: labelChanges(inputs) } });
