import type { Provider } from '../../../src/sdk/tools.js';

export default {
  name: 'sandbox',
  needs: 'consent',
  open: (place) => ({
    with: async (corpus, paths, use) => (await import('./lend.js')).sandboxProvider(place).with(corpus, paths, use),
  }),
} satisfies Provider<'sandbox'>;
