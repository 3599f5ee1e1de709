import type { Language } from '../language.js';

export default {
  name: 'go',
  extensions: ['go'],
  grammar: { package: '@ast-grep/lang-go' },
  ecosystem: {
    name: 'go',
    manifests: /(^|\/)go\.(mod|work)$/,
    separator: '/',
    globalName: ({ name, form }) => (form === 'glob' || /^[./]/.test(name) ? undefined : name),
    loadResolver: async () => (await import('./resolve.js')).makeResolver,
  },
  localNames: { functions: /^func_literal$/, binders: /_spec$|^range_clause$/, nameLists: /^expression_list$/ },

  // On its own, `f(x)` parses as a conversion to the type `f`.
  patternContext(pattern) {
    const isCall = /^\s*[\w$.]+\([\s\S]*\)\s*$/.test(pattern) && !/^\s*func\b/.test(pattern);
    return isCall ? { context: `func _() { ${pattern} }`, selector: 'call_expression' } : undefined;
  },

  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
