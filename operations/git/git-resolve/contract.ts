import { defineOperation } from '../../../src/sdk/index.js';
import { ALLOW_SHALLOW, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-resolve',
  revision: 1,
  summary: 'Pin a revision to a commit id, with the shallow boundary if there is one.',
  stable: true,
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  tools: ['git'],
  inputs: {},
  outputs: { source: SOURCE },
  parameters: {
    rev: { type: 'text', default: 'HEAD', callerOnly: true, doc: 'The basis: a branch, a tag or a commit.' },
    allow_shallow: ALLOW_SHALLOW,
  },
  limits: { max_time_ms: 60_000 },
});
