import { jvm } from '../jvm/ecosystem.js';
import type { Language } from '../language.js';

export default {
  name: 'scala',
  extensions: ['scala', 'sc'],
  grammar: { package: '@ast-grep/lang-scala' },
  ecosystem: jvm,
  localNames: { nameLists: /^bindings?$/ },
  loadExtractor: async () => (await import('./extract.js')).extractor,
} satisfies Language;
