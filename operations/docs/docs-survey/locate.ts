import { append, baseName, folderOf, foldersAbove, foldersOf, joinPath, nearMatch } from '../../../src/sdk/index.js';
import type { ListedFile } from '../../source/index.js';
import { isMarkdown } from '../../source/index.js';
import type { Document, Reference } from './markdown.js';

export interface Located {
  readonly resolution: 'resolved' | 'missing' | 'external' | 'unsupported';
  readonly path?: string;
  /** The Markdown file that a reader would be shown. */
  readonly document?: string;
  readonly fragment?: string;
  readonly why?: string;
  readonly near_match?: string;
}

const SITE_CONFIG =
  /^(?:(.*)\/)?(?:\.vitepress\/.*|\.vuepress\/.*|mkdocs\.ya?ml|docusaurus\.config\.\w+|book\.toml|_config\.yml|hugo\.(?:toml|ya?ml))$/s;
const PATH_LIKE = /^((?:[\p{L}\p{N}_.@+-]+\/)*[\p{L}\p{N}_.@+-]+\/?)(?::\d+){0,2}$/u;
const MOST_COMPARED = 500;
const MAX_TARGET = 2_000;

const unsupported = (why: string): Located => ({ resolution: 'unsupported', why });
const GENERATED = unsupported('the site generator may provide it');
const lettersOf = (slug: string) => slug.replace(/[^\p{L}\p{N}]/gu, '');

/** The files from which a site generator may make the page at a path. */
function pagesAt(path: string): string[] {
  const stem = path.replace(/\.html?$/, '');
  return [`${stem}.md`, `${stem}.mdx`, `${stem}/index.md`, path];
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Resolves what a document points at, as GitHub would, and more loosely under a site generator's config. */
export class Locator {
  readonly #kinds: ReadonlyMap<string, string>;
  readonly #folders: Set<string>;
  readonly #sites = new Set<string>();
  readonly #readmes = new Map<string, string>();
  readonly #inFolder = new Map<string, string[]>();
  readonly #byName = new Map<string, string[]>();

  constructor(files: readonly ListedFile[]) {
    this.#kinds = new Map(files.map(({ path, kind }) => [path, kind]));
    this.#folders = foldersOf([...this.#kinds.keys()]).add('.');
    for (const path of [...this.#kinds.keys(), ...this.#folders]) {
      const name = baseName(path).toLowerCase();
      append(this.#byName, name, path);
      append(this.#inFolder, folderOf(path), baseName(path));
      if (/^readme\./.test(name) && isMarkdown(path)) this.#readmes.set(folderOf(path), path);
      const site = SITE_CONFIG.exec(path);
      if (site) this.#sites.add(site[1] ?? '.');
    }
  }

  #siteOf(source: string): string | undefined {
    return foldersAbove(source).find((folder) => this.#sites.has(folder));
  }

  #first(paths: readonly (string | undefined)[]): Located | undefined {
    const path = paths.find((it) => it !== undefined && (this.#kinds.has(it) || this.#folders.has(it)));
    if (path === undefined) return undefined;
    return {
      resolution: 'resolved',
      path,
      document: this.#folders.has(path) ? this.#readmes.get(path) : isMarkdown(path) ? path : undefined,
    };
  }

  #misspelled(path: string): string | undefined {
    const name = nearMatch(baseName(path), (this.#inFolder.get(folderOf(path)) ?? []).slice(0, MOST_COMPARED));
    return name && joinPath(folderOf(path), name);
  }

  #absent(path: string): Located {
    if (foldersAbove(path).some((folder) => this.#kinds.has(folder)))
      return unsupported('it leads through a link or a submodule');
    const alike = this.#byName.get(baseName(path).toLowerCase()) ?? [];
    const near_match = alike.length === 1 ? alike[0] : alike.find((it) => it.toLowerCase() === path.toLowerCase());
    return { resolution: 'missing', why: 'no such file', near_match: near_match ?? this.#misspelled(path) };
  }

  #link(source: string, written: string, query: string): Located {
    const isAbsolute = written.startsWith('/');
    const path = joinPath(isAbsolute ? '.' : folderOf(source), written);
    const site = this.#siteOf(source);
    if (path === undefined) return unsupported('it leads out of the repository');
    if (site !== undefined && isAbsolute) return this.#onSite(source, site, path) ?? GENERATED;
    if (site !== undefined) return this.#first(pagesAt(path)) ?? (isMarkdown(path) ? this.#absent(path) : GENERATED);
    if (isAbsolute && this.#folders.has(path) && query !== '' && !query.startsWith('?tab=')) return GENERATED;
    return this.#first([path]) ?? this.#absent(path);
  }

  /** A link from the root of a site. A folder outside the site is not one of its pages, and nor is its README. */
  #onSite(source: string, site: string, route: string): Located | undefined {
    if (route === '.') return this.#first(['index.md', 'index.mdx'].map((name) => joinPath(site, name)));
    const above = foldersAbove(source).reverse();
    const roots = [...above.slice(above.indexOf(site)), `${site}/public`, `${site}/static`];
    const files = above.map((root) => joinPath(root, route)!).filter((path) => this.#kinds.has(path));
    return this.#first([...roots.flatMap((root) => pagesAt(joinPath(root, route)!)), ...files]);
  }

  /** Undefined for text that is not taken for a path at all. */
  #mention(source: string, text: string): Located | undefined {
    const written = PATH_LIKE.exec(text)?.[1];
    if (written === undefined || !/\w/.test(written) || !/[./]/.test(written) || written.includes('...'))
      return undefined;
    const bases = [folderOf(source), '.'];
    const found = this.#first(bases.map((base) => joinPath(base, written)));
    if (found || !/\/./.test(written)) return found;
    // Prose is full of paths in other people's projects, so only one that starts in a folder of this one can be missing.
    const base = bases.find((it) => /^\.?\w/.test(written) && this.#folders.has(joinPath(it, written.split('/')[0]!)!));
    const path = base && joinPath(base, written);
    if (!/\.[a-z]\w{0,9}$|\/$/i.test(written)) return undefined;
    if (/(^|\/)[A-Z_]{2,}\//.test(written)) return unsupported('it may hold a placeholder');
    return path ? this.#absent(path) : unsupported('it may be a path in another project');
  }

  locate(source: string, { kind, target }: Reference): Located | undefined {
    if (target.length > MAX_TARGET)
      return kind === 'mention' ? undefined : unsupported('it is over 2,000 characters long');
    if (kind === 'mention') return this.#mention(source, target);
    if (/^([a-z][a-z0-9+.-]*:|\/\/)/i.test(target))
      return /^(https?:|mailto:|ftp:|\/\/)/i.test(target)
        ? { resolution: 'external' }
        : unsupported('its scheme is unknown');
    if (/\{\{|\{%|\$\{/.test(target)) return unsupported('it is a template');
    const [, written = '', query = '', fragment] = /^([^?#]*)([^#]*)(?:#(.*))?$/s.exec(target)!;
    const located = written === '' ? this.#first([source])! : this.#link(source, decoded(written), query);
    return fragment && located.document ? { ...located, fragment: decoded(fragment).toLowerCase() } : located;
  }

  /** Settles a fragment, once the survey has read all that it will. Gives the heading's own slug. */
  withFragment(located: Located, target: Document | undefined): Located {
    const { fragment, document } = located;
    if (fragment === undefined || fragment === 'top' || fragment === 'readme' || /^l\d+(-l\d+)?$/.test(fragment))
      return { ...located, fragment: target?.ids.has(fragment!) ? fragment : undefined };
    if (!target) return { ...located, ...unsupported('its document was not read') };
    const isOnSite = this.#siteOf(document!) !== undefined;
    const plain = fragment.replace(/^user-content-/, '');
    const id = target.ids.has(plain)
      ? plain
      : isOnSite
        ? [...target.ids].find((it) => lettersOf(it) === lettersOf(plain))
        : undefined;
    if (id !== undefined) return { ...located, fragment: id };
    const near = nearMatch(plain, target.ids);
    return { ...located, resolution: 'missing', why: 'no such heading', near_match: near && `#${near}` };
  }
}
