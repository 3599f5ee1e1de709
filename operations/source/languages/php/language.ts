import type { Ecosystem, Language } from '../language.js';

const ecosystem: Ecosystem = {
  name: 'php',
  separator: '\\',
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'php',
  extensions: ['php', 'phtml'],
  grammar: { package: '@ast-grep/lang-php' },
  ecosystem,
  loadExtractor: async () => (await import('./extract.js')).extractor,
} satisfies Language;
