import { jvm } from '../jvm/ecosystem.js';
import { blanking, type Language } from '../language.js';

const CONSTRUCTOR_BELOW =
  /\r?\n(?<=\bclass \w{1,100}(?:<[^\n]{1,200}>)?\r?\n)(?:[ \t]*@[^\n]{1,200}\n){0,5}[ \t]*(?:(?:private|internal|protected|public) )?constructor\(/g;

export default {
  name: 'kotlin',
  extensions: ['kt', 'kts'],
  grammar: { package: '@ast-grep/lang-kotlin' },
  // The grammar knows neither of these. The constructor's bracket moves up to the name, and every line end stays.
  mask: (text) =>
    blanking(/\bfun(?= interface )/g)(text).replace(
      CONSTRUCTOR_BELOW,
      (it) => `(${it.slice(0, -1).replace(/[^\n]/g, ' ')}`,
    ),
  ecosystem: jvm,
  localNames: { variables: /^simple_identifier$/, bindsByPosition: true },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
