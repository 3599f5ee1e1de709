import type { Provider } from '../../../src/sdk/tools.js';
import type { SqlProvider } from '../database.js';

declare module '../../../src/sdk/index.js' {
  interface Providers {
    /** Needs `tools: ['duckdb']`. */
    readonly duckdb: SqlProvider;
  }
}

export default {
  name: 'duckdb',
  needs: { tool: 'duckdb' },
  open: ({ signal }) => ({
    withDatabase: async (mostBytes, work) => (await import('./session.js')).withDatabase(mostBytes, signal, work),
  }),
} satisfies Provider<'duckdb'>;
