import { cFamily } from '../c-family/ecosystem.js';
import type { Language } from '../language.js';

export default {
  name: 'c',
  extensions: ['c'],
  grammar: { package: '@ast-grep/lang-c' },
  ecosystem: cFamily,
  loadExtractor: async () => (await import('../c-family/extract.js')).extractor,
} satisfies Language;
