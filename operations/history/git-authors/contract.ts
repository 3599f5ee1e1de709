import { defineOperation } from '../../../src/sdk/index.js';
import { SOURCE, WINDOW } from '../../git/index.js';
import { AUTHORS, CLOCK, IDENTITIES } from '../authors.js';
import { SETTINGS } from '../roles.js';

export default defineOperation({
  id: 'git-authors',
  revision: 2,
  summary: 'Name the people who wrote each non-merge commit, and match its message.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, identities: IDENTITIES, settings: SETTINGS },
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
