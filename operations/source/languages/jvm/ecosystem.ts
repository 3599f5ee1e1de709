// What Java, Kotlin and Scala share.
import type { Ecosystem } from '../language.js';

export const jvm: Ecosystem = {
  name: 'jvm',
  separator: '.',
  // Scala's `_root_.` only says that the name is written in full.
  globalName: ({ name }) => name.replace(/^_root_\./, ''),
  // A package holds its classes, and nothing of the packages below it.
  isPlainlyIn: (importName, { name }) => /^($|\.\p{Lu})/u.test(importName.slice(name.length)),
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};
