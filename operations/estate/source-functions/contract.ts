import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../../source/index.js';
import { ENTITIES } from '../relations.js';

export default defineOperation({
  id: 'source-functions',
  revision: 1,
  summary: "List a repository's named functions and methods as entities, but for those within a function.",
  family: 'source',
  kind: 'parse',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: CORPUS_PORTS,
  outputs: { entities: ENTITIES },
  parameters: {},
});
