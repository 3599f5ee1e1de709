import type { Language } from '../language.js';
import { ECMASCRIPT } from '../npm/ecosystem.js';
import typescript from '../typescript/language.js';
import { matchFrom, type Span, topLevelBlocks } from '../vue/blocks.js';
import { scriptsOnly } from '../vue/scripts-only.js';

/** A brace, an `import('…')`, or what may hold a brace that does not count: an escape, a string or a comment. */
const IN_EXPRESSION =
  /[{}]|\bimport\((?:"[^"\n]*"|'[^'\n]*')\)|\\.|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`|\/\*.*?(?:\*\/|$)|\/\/[^\n]*/gs;

/** Keeps the scripts, and the imports in the markup, as in `{#await import('./Chart.svelte')}`. */
function mask(text: string): string {
  const imports: Span[] = [];
  function endOfExpression(start: number): number {
    let [at, depth] = [start, 0];
    do {
      const found = matchFrom(text, IN_EXPRESSION, at);
      if (!found) return text.length;
      at = found.index + found[0].length;
      if (found[0] === '{') depth++;
      else if (found[0] === '}') depth--;
      else if (found[0].startsWith('import')) imports.push({ start: found.index, end: at });
    } while (depth > 0);
    return at;
  }
  const isBlock = ({ name }: { name: string }) => name === 'script' || name === 'style';
  return scriptsOnly(text, topLevelBlocks(text, { hasExpressionsInTags: true, endOfExpression, isBlock }), imports);
}

export default {
  ...ECMASCRIPT,
  name: 'svelte',
  extensions: ['svelte'],
  grammar: { builtIn: 'TypeScript' },
  mask,
  loadOutliner: async () => (await import('../npm/outline.js')).typescript,
  mend: typescript.mend,
} satisfies Language;
