import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../corpus.js';
import { FACTS, PARSED, SKIPPED } from '../relations.js';

export default defineOperation({
  id: 'source-parse',
  revision: 1,
  summary: 'Parse each file of code for its imports, its package and its top-level classes.',
  family: 'source',
  kind: 'parse',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: CORPUS_PORTS,
  outputs: { facts: FACTS, parsed: PARSED, skipped: SKIPPED },
  parameters: {},
});
