import { JSX_GAPS, mending } from '../javascript/gaps.js';
import type { Language } from '../language.js';
import { TYPE_GAPS } from '../typescript/gaps.js';
import typescript from '../typescript/language.js';

/** TypeScript with JSX needs a grammar of its own, since there `<T>x` starts an element and is no cast. */
export default {
  ...typescript,
  name: 'tsx',
  extensions: ['tsx'],
  grammar: { builtIn: 'Tsx' },
  mend: mending([...TYPE_GAPS, ...JSX_GAPS]),
  dialectOf: typescript.name,
  loadOutliner: async () => (await import('../npm/outline.js')).tsx,
} satisfies Language;
