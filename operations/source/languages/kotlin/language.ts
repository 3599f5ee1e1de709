import { jvm } from '../jvm/ecosystem.js';
import { blanking, type Language } from '../language.js';

export default {
  name: 'kotlin',
  extensions: ['kt', 'kts'],
  grammar: { package: '@ast-grep/lang-kotlin' },
  // The grammar does not know `fun interface`.
  mask: blanking(/\bfun(?= interface )/g),
  ecosystem: jvm,
  localNames: { variables: /^simple_identifier$/, bindsByPosition: true },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
