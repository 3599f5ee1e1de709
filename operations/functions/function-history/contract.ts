import { defineOperation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE, WINDOW } from '../../git/index.js';
import { HISTORY_KIND } from '../../history/index.js';
import { CORPUS_LIMITS, SKIPPED } from '../../source/index.js';
import { FUNCTION_TOUCHES, FUNCTIONS } from '../relations.js';

export default defineOperation({
  id: 'function-history',
  revision: 1,
  summary: "Measure today's functions, and follow each back through the commits that changed it.",
  family: 'source',
  kind: 'index',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: { source: SOURCE, blobs: PARTIAL_CLONE },
  outputs: { functions: FUNCTIONS, touches: FUNCTION_TOUCHES, skipped: SKIPPED },
  parameters: {
    window: WINDOW,
    history: HISTORY_KIND,
    by: {
      type: 'text',
      default: 'function',
      doc: 'What a later node counts by. For anything else, there are no rows.',
    },
  },
  limits: { ...CORPUS_LIMITS, max_rows: 20_000_000 },
});
