import { defineOperation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE, WINDOW } from '../../git/index.js';
import { AUTHORS, CLOCK } from '../authors.js';

export default defineOperation({
  id: 'git-authors',
  revision: 1,
  summary: 'Name the author of each non-merge commit through the .mailmap, and match its message.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE },
  outputs: { authors: AUTHORS, clock: CLOCK },
  parameters: {
    window: WINDOW,
    message: {
      type: 'text',
      optional: true,
      doc: 'Count the commits whose message matches this RE2 expression, in any letter case. Default: fixes.',
    },
  },
});
