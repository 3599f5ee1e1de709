import { baseName, folderOf, foldersAbove, joinPath } from '../../../src/sdk/index.js';
import type { Dialect } from '../markdown/document.js';
import { GENERATORS, type Generator, UNKNOWN } from './generators.js';
import { ignoredBy } from './ignored.js';

export interface Site {
  readonly generator: Omit<Generator, 'config'>;
  readonly folder: string;
  /** The folders that hold its pages. */
  readonly pages: readonly string[];
  /** The other folders that it serves. */
  readonly served: readonly string[];
  /** The folders in which a link from `/` may start. */
  readonly roots: readonly string[];
  readonly makesPages: boolean;
  readonly hasHooks: boolean;
  /** Jekyll serves `_docs/a.md` as `/docs/a`. */
  readonly servesCollections: boolean;
}

export const isUnder = (path: string, folder: string) => folder === '.' || `${path}/`.startsWith(`${folder}/`);

const PATTERNS = GENERATORS.map(({ config }) => new RegExp(`^(?:(.*?)/)??${config.source}$`, 's'));

function siteOf(generator: Site['generator'], folder: string, config: string, has: (path: string) => boolean): Site {
  const existing = (routes: readonly string[]) =>
    routes.map((route) => joinPath(folder, route)).filter((path): path is string => path !== undefined && has(path));
  const { pagesInConfig, servesPagesAtRoot, makesPages } = generator;
  const named = existing(pagesInConfig ? Array.from(config.matchAll(pagesInConfig), ([, route]) => route!) : []);
  // Docusaurus names a folder for each plugin, and any other generator its only one.
  const found = [...named, ...(named.length > 0 && !servesPagesAtRoot ? [] : existing(generator.pages ?? []))];
  const pages = found.length > 0 ? found : [folder];
  const served = [folder, ...pages].flatMap((base) => generator.served?.map((route) => joinPath(base, route)!) ?? []);
  const isAtRoot = found.length === 0 || (servesPagesAtRoot?.test(config) ?? true);
  return {
    generator,
    folder,
    pages,
    served: served.filter(has),
    roots: [...new Set([...(isAtRoot ? pages : pages.map((it) => folderOf(it))), ...served.filter(has)])],
    makesPages: makesPages?.test(config) ?? false,
    hasHooks: /^hooks:/m.test(config),
    servesCollections: config.includes('/:collection/:path'),
  };
}

/** Which site generator, if any, builds each document. */
export class Sites {
  /** The files that show where a generator is used, each with the folder of its site. */
  readonly #configs: { path: string; folder: string; generator: Generator }[] = [];
  /** The files whose text `configure` wants. */
  readonly settings: readonly string[];
  isIgnored: (path: string) => boolean = () => false;
  readonly #byFolder = new Map<string, Site>();
  readonly #has: (path: string) => boolean;
  /** Only a generator reads MDX, so such a file is on some site. */
  readonly #ofStrayMdx: Site;

  constructor(paths: readonly string[], has: (path: string) => boolean) {
    this.#has = has;
    this.#ofStrayMdx = siteOf(UNKNOWN, '.', '', has);
    for (const [index, generator] of GENERATORS.entries()) {
      for (const path of paths) {
        const match = generator.config.test(path) && PATTERNS[index]!.exec(path);
        if (!match) continue;
        const folder = match[1] ?? '.';
        if (generator.beside?.some((name) => has(joinPath(folder, name)!)) ?? true)
          this.#configs.push({ path, folder, generator });
      }
    }
    const ignoreFiles = this.#configs.length > 0 ? paths.filter((path) => baseName(path) === '.gitignore') : [];
    this.settings = [...this.#configs.map(({ path }) => path), ...ignoreFiles];
  }

  /** Call it first, with the text of those `settings` that could be read. */
  configure(texts: ReadonlyMap<string, string>): void {
    this.isIgnored = ignoredBy(texts);
    const byFolder = new Map<string, { generator: Generator; text: string }>();
    for (const { path, folder, generator } of this.#configs) {
      const entry = byFolder.get(folder) ?? { generator, text: '' };
      if (entry.generator === generator) entry.text += `${texts.get(path) ?? ''}\n`;
      byFolder.set(folder, entry);
    }
    for (const [folder, { generator, text }] of byFolder) {
      const config = text.replace(/^\ufeff/, '').replace(/^[ \t]*(?:#|\/\/).*|\r/gm, '');
      this.#byFolder.set(folder, siteOf(generator, folder, config, this.#has));
    }
    // Pages may lie outside the site's folder, as `docs` does beside `website`.
    for (const site of [...this.#byFolder.values()])
      for (const folder of site.pages) if (!this.#byFolder.has(folder)) this.#byFolder.set(folder, site);
  }

  /** The site that a file lies in, whether or not it is one of the pages. */
  around(path: string): Site | undefined {
    const folder = foldersAbove(path).find((it) => this.#byFolder.has(it));
    return this.#byFolder.get(folder!) ?? (/\.mdx$/i.test(path) ? this.#ofStrayMdx : undefined);
  }

  /** The site that makes a page of a file. */
  serving(path: string): Site | undefined {
    const site = this.around(path);
    const isPage = site?.generator.mountsFolders || site?.pages.some((folder) => isUnder(path, folder));
    return isPage || /\.mdx$/i.test(path) ? site : undefined;
  }

  /** A file beside the pages, such as the README, is often included in one, so it is read the same way. */
  dialectOf(path: string): Dialect {
    const site = this.around(path);
    if (!site) return { syntax: 'github' };
    const { syntax, slugger } = site.generator;
    const isMdx = /\.mdx$/i.test(path) || (syntax === 'mdx' && this.serving(path) !== undefined);
    return { syntax: isMdx ? 'mdx' : syntax === 'mdx' ? 'site' : syntax, slugger, hasHooks: site.hasHooks };
  }
}
