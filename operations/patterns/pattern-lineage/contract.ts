import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS } from '../../source/index.js';
import { LINEAGES, RECIPE, SPECIMENS } from '../relations.js';

export default defineOperation({
  id: 'pattern-lineage',
  revision: 1,
  summary: 'Put the hits that are copies of each other, now or in their history, in one lineage.',
  family: 'source',
  kind: 'align',
  // For the work tree it looks HEAD up, and it goes on without a history.
  execution: 'probe',
  tools: ['git', 'ast-grep'],
  inputs: { corpus: CORPUS, specimens: SPECIMENS, recipe: RECIPE },
  outputs: { lineages: LINEAGES },
  parameters: {},
  limits: { max_files: 1_000_000, max_matches: 5_000 },
});
