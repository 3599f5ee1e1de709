import type { Language } from '../language.js';

export default {
  name: 'rust',
  extensions: ['rs'],
  grammar: { package: '@ast-grep/lang-rust' },
  ecosystem: {
    name: 'cargo',
    manifests: /(^|\/)(Cargo\.toml|\.cargo\/config(\.toml)?)$/,
    separator: '::',
    globalName: ({ name, form }) =>
      form === 'mod' || form === 'file' || /^(crate|self|super)(::|$)/.test(name) ? undefined : name,
    loadResolver: async () => (await import('./resolve.js')).makeResolver,
  },
  localNames: { binders: /_item$|^let_condition$/ },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
