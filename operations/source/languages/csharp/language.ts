import type { Ecosystem, Language } from '../language.js';

const ecosystem: Ecosystem = {
  name: 'dotnet',
  separator: '.',
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'csharp',
  extensions: ['cs'],
  grammar: { package: '@ast-grep/lang-csharp' },
  ecosystem,
  loadExtractor: async () => (await import('./extract.js')).extractor,
} satisfies Language;
