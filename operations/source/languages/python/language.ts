import { foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import type { Ecosystem, Language } from '../language.js';
import { withoutLongCommentRuns } from './comment-runs.js';

const ecosystem: Ecosystem = {
  name: 'python',
  manifests: /(^|\/)(pyproject\.toml|setup\.cfg)$/,
  separator: '.',
  globalName: ({ name, form }) => (form === 'glob' || name.startsWith('.') ? undefined : name),

  // A package holds all below it. A loose script or folder, such as `redis/setup.py`, is no package.
  isPlainlyIn: (_, { name, path, layer }) =>
    /(^|\/)__init__\.pyi?$/.test(path) || name === layer.toLowerCase().replaceAll('-', '_'),

  // `import a.b.c` first runs the `__init__.py` of `a` and of `a.b`, unless the importer lies within them.
  alsoLoads({ path, name, target }) {
    const entered = foldersAbove(path);
    return foldersAbove(target)
      .slice(0, name.split('.').length)
      .filter((folder) => !entered.includes(folder))
      .map((folder) => joinPath(folder, '__init__.py')!);
  },

  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'python',
  extensions: ['py', 'pyi'],
  grammar: { package: '@ast-grep/lang-python' },
  mask: withoutLongCommentRuns,
  ecosystem,
  localNames: {
    binders: /^named_expression$/,
    bindingLists: /^as_pattern_target$/,
    nameLists: /^(expression|pattern)_list$/,
  },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
