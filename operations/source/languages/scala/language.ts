import { jvm } from '../jvm/ecosystem.js';
import type { Language } from '../language.js';
import { withoutCostlyLines } from './long-lines.js';

export default {
  name: 'scala',
  extensions: ['scala', 'sc'],
  grammar: { package: '@ast-grep/lang-scala' },
  mask: withoutCostlyLines,
  ecosystem: jvm,
  localNames: { nameLists: /^bindings?$/ },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
