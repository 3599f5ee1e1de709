import { blanking, type Language } from '../language.js';
import { ECMASCRIPT } from '../npm/ecosystem.js';

export default {
  ...ECMASCRIPT,
  name: 'typescript',
  extensions: ['ts', 'mts', 'cts'],
  grammar: { builtIn: 'TypeScript' },
  // The grammar does not know `export type * from`.
  mask: blanking(/(?<=^export )type(?= \*)/gm),
  loadOutliner: async () => (await import('../npm/outline.js')).typescript,
} satisfies Language;
