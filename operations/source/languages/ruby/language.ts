import type { Ecosystem, Language } from '../language.js';

const ecosystem: Ecosystem = {
  name: 'ruby',
  separator: '/',
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'ruby',
  extensions: ['rb', 'rake', 'gemspec', 'ru'],
  grammar: { package: '@ast-grep/lang-ruby' },
  ecosystem,
  loadExtractor: async () => (await import('./extract.js')).extractor,
} satisfies Language;
