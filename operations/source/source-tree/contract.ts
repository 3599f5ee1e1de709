import { defineOperation } from '../../../src/sdk/index.js';
import { SOURCE } from '../../git/index.js';
import { CORPUS_LIMITS, CORPUS_PARAMETERS, CORPUS_PORTS } from '../corpus.js';

export default defineOperation({
  id: 'source-tree',
  revision: 1,
  summary: 'List the files of a pinned commit, each with the digest of its content.',
  stable: true,
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: CORPUS_PORTS,
  parameters: CORPUS_PARAMETERS,
  limits: CORPUS_LIMITS,
});
