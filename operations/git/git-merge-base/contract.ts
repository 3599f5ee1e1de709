import { defineOperation } from '../../../src/sdk/index.js';
import { ALLOW_SHALLOW, BASE, HOOK, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-merge-base',
  revision: 1,
  summary: 'Pin the commit at which the basis parted from another revision. With none, that is the basis.',
  family: 'source',
  kind: 'retrieve',
  execution: 'probe',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: { source: SOURCE },
  parameters: { base: BASE, hook: HOOK, allow_shallow: ALLOW_SHALLOW },
});
