import type { Tool } from '../../../src/sdk/tools.js';

/** The dependency is pinned to exactly this, so a cached run can name the version without loading the library. */
const VERSION = '1.5.6';

export default {
  id: 'duckdb',
  enables: 'sql',
  version: async () => VERSION,
  check: async () => (await import('./session.js')).library(),
} satisfies Tool;
