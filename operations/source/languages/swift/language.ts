import type { Language } from '../language.js';

export default {
  name: 'swift',
  extensions: ['swift'],
  grammar: { package: '@ast-grep/lang-swift' },
  ecosystem: {
    name: 'swift',
    manifests: /\.xcodeproj\/project\.pbxproj$/,
    separator: '.',
    globalName: ({ name }) => name.split('.')[0],
    loadResolver: async () => (await import('./resolve.js')).makeResolver,
  },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
