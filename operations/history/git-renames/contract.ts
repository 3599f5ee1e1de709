import { defineOperation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE } from '../../git/index.js';
import { LOG_PORTS, MOVES_PORTS } from '../relations.js';

export default defineOperation({
  id: 'git-renames',
  revision: 2,
  summary: 'Find the moves in a log: renames, ports to another language, and moves that leave a stub.',
  family: 'source',
  kind: 'align',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE, ...LOG_PORTS },
  outputs: MOVES_PORTS,
  parameters: {},
});
