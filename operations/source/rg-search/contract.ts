import { defineOperation } from '../../../src/sdk/index.js';
import builtIn from '../text-search/contract.js';
import { expressionFor } from './expression.js';

const { engines: _, ...shared } = builtIn;

export default defineOperation({
  ...shared,
  id: 'rg-search',
  summary: 'Give the rows of text-search, with ripgrep to find the lines.',
  tools: ['git', 'rg'],
  // What the engines could not agree on is refused before a file is read.
  infer({ parameters }) {
    expressionFor(parameters);
    return {};
  },
});
