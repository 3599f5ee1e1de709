import type { Dialect } from '../markdown/document.js';
import { likeGithub, likePythonMarkdown, likeVitePress } from './slugs.js';

/** Folders are relative to the site's. A config is only ever searched, since many are code. */
export interface Generator extends Dialect {
  /** The path of a file that shows that it is used, from the site's folder. */
  readonly config: RegExp;
  /** For a config whose name is common: one of these must lie beside it. */
  readonly beside?: readonly string[];
  /** Where its pages are, unless the config says otherwise. Default: the site's folder. */
  readonly pages?: readonly string[];
  /** Finds the folders of pages that a config names. */
  readonly pagesInConfig?: RegExp;
  /** Other folders whose files are served from the root. */
  readonly served?: readonly string[];
  /** If given, a folder of pages is served under its own name unless the config matches. */
  readonly servesPagesAtRoot?: RegExp;
  /** A config that matches makes pages that are in no file. */
  readonly makesPages?: RegExp;
  /** Any folder of the site may be mounted among its pages. */
  readonly mountsFolders?: boolean;
  /** It serves `a.md` as `a/`, which is where the page's relative URLs start. */
  readonly hasFolderUrls?: boolean;
  /** It finds a page's images from the page's file, wherever it serves the page. */
  readonly findsImagesByFile?: boolean;
}

const setting = (name: string) => new RegExp(`(?:^|[\\s{,])${name} ?[:=] *["'\`]?([\\w./-]+)`, 'g');

/** A generator that adit cannot name. */
export const UNKNOWN: Omit<Generator, 'config'> = { syntax: 'site' };

/** Where a folder has the configs of several, the first counts. */
export const GENERATORS: readonly Generator[] = [
  {
    config: /(?:mkdocs\.ya?ml|zensical\.toml)/,
    syntax: 'python',
    slugger: likePythonMarkdown,
    pages: ['docs'],
    pagesInConfig: setting('docs_dir'),
    makesPages:
      /^INHERIT:|^[ -]+(?:gen-files|api-autonav|autoapi|mkapi|mkdoxy|monorepo|multirepo|autolinks|ezlinks|roamlinks|i18n)\b/m,
    hasFolderUrls: true,
    findsImagesByFile: true,
  },
  {
    config: /\.v(?:ite|ue)press\/.*/,
    syntax: 'site',
    slugger: likeVitePress,
    pagesInConfig: setting('srcDir'),
    served: ['public', '.vuepress/public'],
    makesPages: /^\s*rewrites\b/m,
    findsImagesByFile: true,
  },
  {
    config: /docusaurus\.config\.\w+/,
    syntax: 'mdx',
    slugger: likeGithub,
    pages: ['docs', 'blog', 'src/pages', 'versioned_docs', 'i18n'],
    pagesInConfig: setting('path'),
    served: ['static', 'src/pages'],
    servesPagesAtRoot: /routeBasePath: *["'`]\/?["'`]/,
    makesPages: /docusaurus-plugin-(?:typedoc|remote-content)/,
    findsImagesByFile: true,
  },
  {
    config: /book\.toml/,
    syntax: 'site',
    slugger: likeGithub,
    pages: ['src'],
    pagesInConfig: setting('src'),
    findsImagesByFile: true,
  },
  ...[
    { config: /(?:hugo\.(?:toml|ya?ml|json)|config\/_default\/[^/]+)/ },
    // Also Zola.
    { config: /config\.(?:toml|ya?ml)/, beside: ['content'] },
  ].map((config) => ({
    ...config,
    syntax: 'site' as const,
    slugger: likeGithub,
    pages: ['content', 'content/en'],
    served: ['static'],
    makesPages: /\bmounts\b/,
    mountsFolders: true,
    hasFolderUrls: true,
  })),
  { config: /_config\.ya?ml/, syntax: 'site', slugger: likeGithub, pagesInConfig: setting('source') },
  {
    config: /astro\.config\.\w+/,
    beside: ['src/content', 'src/pages'],
    syntax: 'site',
    slugger: likeGithub,
    pages: ['src/content', 'src/content/docs', 'src/pages'],
    served: ['public'],
    hasFolderUrls: true,
  },
  { ...UNKNOWN, config: /conf\.py/, beside: ['index.md', 'index.rst'] },
  { ...UNKNOWN, config: /(?:\.eleventy\.\w+|(?:eleventy|rspress)\.config\.\w+|docfx\.json|_quarto\.yml|_sidebar\.md)/ },
];
