import { folderOf, joinPath } from '../../../src/sdk/index.js';
import type { Reference } from '../markdown/document.js';
import type { Sites } from '../sites/sites.js';
import { type Files, GENERATED, type Located, unsupported } from './files.js';
import { locateMention } from './mentions.js';
import { ALIAS, fromAlias, fromPage, fromRoot, locateInclude, untemplated } from './on-site.js';

const MAX_TARGET = 2_000;
const TEMPLATE = /\{\{|\{%|\$\{|<%|^\{|\{\w+\}|^\$[A-Z_]{2}/;
/** GitHub shows these in an issue or a pull request, whose address is where their relative links start. */
const SHOWN_ELSEWHERE = /(?:^|\/)(?:issue|pull_request|discussion)_template[./]/i;
const GITHUB_PAGE = /^(?:\.\.\/)+(?:blob|tree)\//;
/** Files whose headings adit does not read. */
const OTHER_DOCUMENT = /\.(?:html?|rst|adoc|asciidoc|org|ipynb)$/i;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Finds the file that a document points at, as GitHub would, or as the generator would that builds the document. */
export class Locator {
  readonly #files: Files;
  readonly #sites: Sites;

  constructor(files: Files, sites: Sites) {
    this.#files = files;
    this.#sites = sites;
  }

  #path(source: string, written: string, query: string, kind: Reference['kind'], finder?: string): Located {
    const files = this.#files;
    const isAbsolute = written.startsWith('/');
    const path = joinPath(isAbsolute ? '.' : folderOf(source), written);
    if (path === undefined) return unsupported('it leads out of the repository');
    const [site, serving] = [this.#sites.around(source), this.#sites.serving(source)];
    if (site && finder === 'jekyll') {
      const paths = site.pages.map((base) => joinPath(base, path)!);
      return files.first(paths) ?? files.absent(paths[0]!);
    }
    if (site && ALIAS.test(written)) return fromAlias(files, site, written);
    if (site && isAbsolute) return { route: path, ...fromRoot(files, site, path) };
    const onPage = serving && fromPage(files, serving, source, written, kind);
    if (site && finder === 'hugo' && onPage?.resolution !== 'resolved') return fromRoot(files, site, written);
    if (onPage) return onPage;
    if (isAbsolute && files.isFolder(path) && query !== '' && !query.startsWith('?tab=')) return GENERATED;
    const isOnGithub = (SHOWN_ELSEWHERE.test(source) && !isAbsolute) || GITHUB_PAGE.test(written);
    return files.first([path]) ?? (isOnGithub ? unsupported("it may be one of GitHub's pages") : files.absent(path));
  }

  /** Undefined for a mention that is no path. A fragment is left for `Settler` to settle. */
  locate(source: string, reference: Reference): Located | undefined {
    const located = this.#target(source, reference);
    const isBuilt = located?.absent && this.#sites.serving(source) && this.#sites.isIgnored(located.absent);
    return isBuilt ? unsupported("git ignores it, so the site's build may make it") : located;
  }

  #target(source: string, reference: Reference): Located | undefined {
    const { kind } = reference;
    if (reference.target.length > MAX_TARGET)
      return kind === 'mention' ? undefined : unsupported('it is over 2,000 characters long');
    if (kind === 'mention')
      return locateMention(this.#files, source, reference.target, this.#sites.serving(source) !== undefined);
    const site = this.#sites.around(source);
    const { target, finder } = site ? untemplated(reference.target) : { ...reference, finder: undefined };
    if (/^(https?:|mailto:|ftp:|\/\/)/i.test(target)) return { resolution: 'external' };
    if (/^[a-z][a-z0-9+.-]*:/i.test(target)) return unsupported('its scheme is unknown');
    if (TEMPLATE.test(target)) return unsupported('it is a template');
    if (kind === 'include') return locateInclude(this.#files, site!, source, reference);

    const [, written = '', query = '', fragment] = /^([^?#]*)([^#]*)(?:#(.*))?$/s.exec(target)!;
    const found =
      written === '' ? this.#files.first([source])! : this.#path(source, decoded(written), query, kind, finder);
    // A tag that names a file finds it wherever the page is served.
    const located = finder ? { ...found, route: undefined } : found;
    if (!fragment) return located;
    if (kind === 'link' && OTHER_DOCUMENT.test(located.path ?? '') && !/^L\d+/.test(fragment))
      return { ...located, ...unsupported('its headings are not read, since it is not Markdown') };
    return { ...located, fragment: decoded(fragment).toLowerCase() };
  }
}
