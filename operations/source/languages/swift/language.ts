import type { Language } from '../language.js';
import { maskNewerSyntax } from './mask.js';

export default {
  name: 'swift',
  extensions: ['swift'],
  grammar: { package: '@ast-grep/lang-swift' },
  mask: maskNewerSyntax,
  localNames: {
    functions: /^(init_declaration|computed_property)$/,
    binders: /^(pattern|(if|guard|while)_statement)$/,
    nameFields: ['bound_identifier'],
    nameLists: /^pattern$/,
    variables: /^simple_identifier$/,
  },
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
