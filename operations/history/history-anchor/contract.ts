import { defineOperation } from '../../../src/sdk/index.js';
import { IGNORED_REVS, PARTIAL_CLONE, SOURCE, WINDOW } from '../../git/index.js';

export default defineOperation({
  id: 'history-anchor',
  revision: 1,
  summary: 'Choose a commit of the main line that stays the same while many new ones come.',
  family: 'source',
  kind: 'select',
  execution: 'exact_read',
  tools: ['git'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE },
  outputs: { source: SOURCE, ignored_revs: IGNORED_REVS },
  parameters: { window: WINDOW },
});
