import type { Run } from '../../../src/sdk/index.js';
import { labelCommits } from '../commit-labels.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => ({ outputs: { labels: labelCommits(inputs) } });
