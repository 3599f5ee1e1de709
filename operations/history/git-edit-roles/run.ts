import type { Run } from '../../../src/sdk/index.js';
import { findEdits } from '../edits/labels.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({ inputs, providers: { git } }) => {
  const { addTo, omissions } = await findEdits(git, inputs, await git.history(inputs.source, 'commits'));
  return { outputs: { labels: addTo(inputs.labels) }, omissions };
};
