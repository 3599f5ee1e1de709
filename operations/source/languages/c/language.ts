import { cFamily } from '../c-family/ecosystem.js';
import { maskPreprocessor } from '../c-family/mask/index.js';
import { localNames, patternContext } from '../c-family/patterns.js';
import type { Language } from '../language.js';

export default {
  name: 'c',
  extensions: ['c'],
  alsoSearches: /\.h$/i,
  grammar: { package: '@ast-grep/lang-c', expandoChar: '$' },
  mask: maskPreprocessor,
  localNames,
  patternContext,
  ecosystem: cFamily,
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('../c-family/outline.js')).c,
} satisfies Language;
