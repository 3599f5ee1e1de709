import { cFamily } from '../c-family/ecosystem.js';
import { maskPreprocessor } from '../c-family/mask/index.js';
import { localNames, patternContext } from '../c-family/patterns.js';
import type { Language } from '../language.js';

export default {
  name: 'cpp',
  // A `.h` file may be in either language, and this grammar reads both.
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'cppm', 'ixx', 'h', 'hpp', 'hh', 'hxx', 'h++', 'inl', 'ipp', 'tpp', 'tcc'],
  grammar: { package: '@ast-grep/lang-cpp', expandoChar: '$' },
  mask: maskPreprocessor,
  localNames,
  patternContext,
  ecosystem: cFamily,
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('../c-family/outline.js')).cpp,
} satisfies Language;
