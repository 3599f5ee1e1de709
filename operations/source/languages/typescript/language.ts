import { mending } from '../javascript/gaps.js';
import type { Language } from '../language.js';
import { ECMASCRIPT } from '../npm/ecosystem.js';
import { TYPE_GAPS } from './gaps.js';

export default {
  ...ECMASCRIPT,
  name: 'typescript',
  extensions: ['ts', 'mts', 'cts'],
  grammar: { builtIn: 'TypeScript' },
  loadOutliner: async () => (await import('../npm/outline.js')).typescript,
  mend: mending(TYPE_GAPS),
} satisfies Language;
