// What can be said of a link only once the survey has read all that it will: fragments, includes and permalinks.

import { append, baseName, joinPath, nearMatch } from '../../../src/sdk/index.js';
import { type Document, lettersOf, type Reference } from '../markdown/document.js';
import type { Sites } from '../sites/sites.js';
import { GENERATED, type Located, unsupported } from './files.js';
import type { Locator } from './links.js';

export interface Found {
  readonly source: string;
  readonly reference: Reference;
  readonly located: Located;
}

/** The top of a page, lines of its source, or some of its text. */
const NO_HEADING = /^(?:top|readme|l\d+(?:c\d+)?(?:-l\d+(?:c\d+)?)?|:~:.*)$/s;
/** Ids that themes and their extensions add, and the routes of a site that is one page. */
const OF_A_THEME = /^(?:__|_top$|markdown-toc|[/!])/;
const MOST_INCLUDED = 200;

const addressOf = (route: string) => joinPath('.', route.replace(/(?:\/index)?\.html?$/, ''));

export class Settler {
  readonly #documents: ReadonlyMap<string, Document>;
  readonly #locator: Locator;
  readonly #sites: Sites;
  readonly #includes = new Map<string, Found[]>();
  readonly #includers = new Map<string, string[]>();
  /** By the site's folder and the page's address. */
  readonly #permalinks = new Map<string, string>();

  constructor(documents: ReadonlyMap<string, Document>, found: readonly Found[], locator: Locator, sites: Sites) {
    this.#documents = documents;
    this.#locator = locator;
    this.#sites = sites;
    for (const it of found.filter(({ reference }) => reference.kind === 'include')) {
      append(this.#includes, it.source, it);
      if (it.located.document) append(this.#includers, it.located.document, it.source);
    }
    for (const [path, { address }] of documents) {
      const permalink = address.permalink ?? address.url;
      const site = permalink && sites.serving(path);
      if (site) this.#permalinks.set(JSON.stringify([site.folder, addressOf(permalink)]), path);
    }
  }

  /** Front matter may serve a page from another address than its file's. */
  #withAddress(source: string, located: Located): Located {
    const { route, document, path } = located;
    if (route === undefined || route === path || path?.endsWith(`/${route}`)) return located;
    const site = this.#sites.around(source);
    const declared = this.#permalinks.get(JSON.stringify([site?.folder, addressOf(route)]));
    if (declared) return { resolution: 'resolved', path: declared, document: declared, fragment: located.fragment };
    const { permalink, url, slug, id } = this.#documents.get(document!)?.address ?? {};
    const stated = permalink ?? url ?? slug ?? (site?.generator.syntax === 'mdx' ? id : undefined);
    return stated === undefined || baseName(addressOf(stated) ?? '') === baseName(route) ? located : GENERATED;
  }

  /** A document and all that it includes. A part is unknown if it was not read, and not whole if only some is taken. */
  #partsOf(path: string): { document: Document | undefined; isWhole: boolean }[] {
    const parts = new Map<string | undefined, boolean>([[path, true]]);
    for (const [part, isWhole] of parts) {
      for (const { reference, located } of this.#includes.get(part!)?.slice(0, MOST_INCLUDED + 1) ?? []) {
        const next = parts.size > MOST_INCLUDED ? undefined : located.document;
        if (located.resolution !== 'missing' && !parts.has(next))
          parts.set(next, isWhole && reference.include!.isWhole);
      }
    }
    return Array.from(parts, ([part, isWhole]) => ({ document: this.#documents.get(part!), isWhole }));
  }

  /** Gives the heading's own slug as the fragment. */
  #withFragment(located: Located): Located {
    if (located.fragment === undefined || located.document === undefined) return { ...located, fragment: undefined };
    const target = this.#documents.get(located.document);
    const id = located.fragment.replace(/^user-content-|(?<=.):~:.*/gs, '');
    if (NO_HEADING.test(id)) return { ...located, fragment: target?.ids.get(id) };
    if (!target) return { ...located, ...unsupported('its document was not read') };
    const parts = this.#partsOf(located.document);
    const known = parts.find(({ document, isWhole }) => isWhole && document?.ids.has(id));
    if (known) return { ...located, fragment: known.document!.ids.get(id) };

    // GitHub puts a hash after a footnote's id.
    const letters = lettersOf(id.replace(/-[\da-f]{32}$/, ''));
    const mayHave = ({ isOpen, ids, likelyIds, tabs }: Document) =>
      isOpen || ids.has(id) || likelyIds.has(letters) || tabs.some((it) => letters.endsWith(it));
    // Repeats are numbered across all the parts of a page.
    const unnumbered = id.replace(/[-_]\d+$/, '');
    const isRepeat = parts.filter(({ document }) => document?.ids.has(unnumbered)).length > 1;
    const isOfTheme = OF_A_THEME.test(id) && this.#sites.around(located.document) !== undefined;
    if (isRepeat || isOfTheme || parts.some(({ document }) => !document || mayHave(document)))
      return { ...located, ...GENERATED };
    const near = nearMatch(id, target.ids.keys());
    return { ...located, resolution: 'missing', why: 'no such heading', near_match: near && `#${near}` };
  }

  settle({ source, reference, located }: Found): Located {
    const own = this.#withFragment(this.#withAddress(source, located));
    if (own.resolution !== 'missing' || reference.kind === 'mention' || reference.kind === 'include') return own;
    // The links of an included file are followed from the page that it becomes part of.
    for (const page of this.#includers.get(source)?.slice(0, MOST_INCLUDED) ?? []) {
      const there = this.#withFragment(this.#withAddress(page, this.#locator.locate(page, reference)!));
      if (there.resolution !== 'missing') return there;
    }
    return /(?:^|\/)_includes\//.test(source) ? unsupported('it depends on the page that includes it') : own;
  }
}
