import type { Language } from '../language.js';
import { ECMASCRIPT } from '../npm/ecosystem.js';
import { JSX_GAPS, MODULE_GAPS, mending, NAME_GAPS } from './gaps.js';

export default {
  ...ECMASCRIPT,
  name: 'javascript',
  extensions: ['js', 'mjs', 'cjs', 'jsx'],
  grammar: { builtIn: 'JavaScript' },
  loadOutliner: async () => (await import('../npm/outline.js')).javascript,
  mend: mending([...MODULE_GAPS, ...JSX_GAPS, ...NAME_GAPS]),
} satisfies Language;
