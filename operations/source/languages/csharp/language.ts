import type { Ecosystem, Language } from '../language.js';
import { withoutNewSyntax } from './mask.js';
import { parentOf, plainName } from './names.js';
import { patternContext } from './pattern-context.js';

const ecosystem: Ecosystem = {
  name: 'dotnet',
  manifests: /\.(csproj|props|targets)$/,
  separator: '.',
  // `using static A.B.C` names a type, and what another repository declares is its namespace.
  globalName: ({ name, form }) => (form === 'static' && parentOf(plainName(name))) || plainName(name),
  // A namespace holds nothing of the namespaces below it.
  isPlainlyIn: (importName, { name }) => importName === name,
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'csharp',
  extensions: ['cs'],
  grammar: { package: '@ast-grep/lang-csharp' },
  mask: withoutNewSyntax,
  ecosystem,
  localNames: {
    functions: /^(constructor|accessor)_declaration$/,
    binders: /^(foreach_statement|declaration_(expression|pattern)|from_clause)$/,
    bindingLists: /^implicit_parameter$/,
    variables: /^implicit_parameter$/,
  },
  patternContext,
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
