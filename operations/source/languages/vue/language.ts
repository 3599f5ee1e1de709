import type { Language } from '../language.js';
import { ECMASCRIPT } from '../npm/ecosystem.js';
import tsx from '../tsx/language.js';
import { matchFrom, topLevelBlocks } from './blocks.js';
import { scriptsOnly } from './scripts-only.js';

const BRACES = /\{\{|\}\}/g;

const blocksOf = (text: string) =>
  topLevelBlocks(text, {
    hasExpressionsInTags: false,
    endOfExpression(start) {
      const next = text.startsWith('{{', start) ? matchFrom(text, BRACES, start + 2) : null;
      return next?.[0] === '}}' ? next.index : start + 1;
    },
    // Only a template in HTML holds markup. Any other element at the top level is a block, such as `<docs>`.
    isBlock({ name, attributes }, isInTemplate) {
      if (isInTemplate) return /^(script|style|textarea)$/.test(name);
      return name !== 'template' || attributes.has('src') || (attributes.get('lang')?.value || 'html') !== 'html';
    },
  });

export default {
  ...ECMASCRIPT,
  name: 'vue',
  extensions: ['vue'],
  grammar: { builtIn: 'Tsx' },
  // A script may hold JSX unless it says `lang="ts"`, and only then may `<T>x` be a cast.
  parsedAs(text) {
    const scripts = blocksOf(text).filter(({ tag }) => tag.name === 'script');
    const stated = scripts.map(({ tag }) => tag.attributes.get('lang')?.value);
    return stated.includes('ts') && !stated.includes('tsx') ? 'typescript' : undefined;
  },
  mask: (text) => scriptsOnly(text, blocksOf(text)),
  loadOutliner: async () => (await import('../npm/outline.js')).tsx,
  mend: tsx.mend,
} satisfies Language;
