import { defineOperation } from '../../../src/sdk/index.js';
import { BASIS, CHANGES, EVENTS, PATH_IDENTITY, SOURCE } from '../relations.js';

export default defineOperation({
  id: 'git-first-parent-extract',
  revision: 1,
  summary: 'List the paths that each of the newest first-parent commits changed.',
  stable: true,
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE },
  outputs: { events: EVENTS, changes: CHANGES, basis: BASIS, path_identity: PATH_IDENTITY },
  parameters: {
    window: { type: 'count_or_all', default: 500, doc: 'How many of the newest commits to read.' },
  },
});
