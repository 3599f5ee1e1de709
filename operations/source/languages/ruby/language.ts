import type { Ecosystem, Language } from '../language.js';

const ecosystem: Ecosystem = {
  name: 'ruby',
  manifests: /(^|\/)(Gemfile\.lock|gems\.locked)$/,
  separator: '/',
  globalName: ({ name, form }) =>
    /^(plain|gem)$/.test(form) && !/^[./]/.test(name) ? name.replace(/\.rb$/, '') : undefined,
  loadResolver: async () => (await import('./resolve.js')).makeResolver,
};

export default {
  name: 'ruby',
  extensions: ['rb', 'rake', 'gemspec', 'ru', 'jbuilder', 'thor'],
  fileNames: ['Gemfile', 'Rakefile', 'Capfile', 'Guardfile'],
  grammar: { package: '@ast-grep/lang-ruby' },
  ecosystem,
  localNames: {
    functions: /^(do_)?block$/,
    binders: /^(for|operator_assignment|(singleton_)?method)$/,
    bindingLists: /^(exception_variable|destructured_parameter)$/,
    nameLists: /^left_assignment_list$/,
  },
  loadExtractor: async () => (await import('./extract.js')).extractor,
  loadOutliner: async () => (await import('./outline.js')).outliner,
} satisfies Language;
