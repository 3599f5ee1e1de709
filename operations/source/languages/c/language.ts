import { cFamily } from '../c-family/ecosystem.js';
import { maskPreprocessor } from '../c-family/mask/index.js';
import type { Language } from '../language.js';

export default {
  name: 'c',
  extensions: ['c'],
  grammar: { package: '@ast-grep/lang-c' },
  mask: maskPreprocessor,
  ecosystem: cFamily,
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('../c-family/outline.js')).c,
} satisfies Language;
