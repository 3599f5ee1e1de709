import type { Ecosystem, Language } from '../language.js';
import { patternContext } from './pattern-context.js';

const ecosystem: Ecosystem = {
  name: 'php',
  manifests: /(^|\/)composer\.json$/,
  separator: '\\',
  globalName: ({ name, form }) => (form === 'file' || form === 'include' || !name.includes('\\') ? undefined : name),
  // A namespace holds its classes, and nothing of the namespaces below it.
  isPlainlyIn: (importName, { name }) => !importName.includes('\\', name.length + 1),
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'php',
  extensions: ['php', 'phtml'],
  grammar: { package: '@ast-grep/lang-php' },
  ecosystem,
  // Every variable is local, bound or not.
  localNames: { bindingLists: /^variable_name$/, variables: /^name$/ },
  patternContext,
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
