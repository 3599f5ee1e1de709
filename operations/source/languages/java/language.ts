import { jvm } from '../jvm/ecosystem.js';
import type { Language } from '../language.js';

export default {
  name: 'java',
  extensions: ['java'],
  grammar: { package: '@ast-grep/lang-java' },
  ecosystem: jvm,
  localNames: { binders: /^(enhanced_for_statement|resource)$/ },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
