import type { Run } from '../../../src/sdk/index.js';
import { labelEdits } from '../edits/labels.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, providers: { git } }) =>
  labelEdits(git, inputs, await git.history(inputs.source, 'commits'));
