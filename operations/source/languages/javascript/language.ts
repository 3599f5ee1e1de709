import type { Language } from '../language.js';
import { ECMASCRIPT } from '../npm/ecosystem.js';

export default {
  ...ECMASCRIPT,
  name: 'javascript',
  extensions: ['js', 'mjs', 'cjs', 'jsx'],
  grammar: { builtIn: 'JavaScript' },
  loadOutliner: async () => (await import('../npm/outline.js')).javascript,
} satisfies Language;
