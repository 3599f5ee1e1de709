import { defineOperation } from '../../../src/sdk/index.js';
import { CORPUS_LIMITS, CORPUS_PARAMETERS, CORPUS_PORTS } from '../corpus.js';

export default defineOperation({
  id: 'source-snapshot',
  revision: 1,
  summary: 'Pin the files of the work tree, a plain folder or a revision, each with the digest of its content.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  seesWorkTree: ({ rev }) => rev === undefined,
  tools: ['git'],
  inputs: {},
  outputs: CORPUS_PORTS,
  parameters: {
    rev: { type: 'text', optional: true, callerOnly: true, doc: 'Read this revision. Default: the work tree.' },
    ...CORPUS_PARAMETERS,
  },
  limits: CORPUS_LIMITS,
});
