import { polars } from '../../../src/sdk/index.js';
import type { Tool } from '../../../src/sdk/tools.js';

/** The dependency is pinned to exactly this, so a cached run can name the version without loading the library. */
const VERSION = '0.24.1';

export default {
  id: 'polars',
  enables: 'Joining and grouping tables, as cochange does',
  version: async () => VERSION,
  load: polars,
} satisfies Tool;
