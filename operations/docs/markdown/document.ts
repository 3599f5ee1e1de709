export interface Reference {
  readonly line: number;
  readonly kind: 'link' | 'image' | 'mention' | 'include';
  readonly target: string;
  /** For an include: whether its path starts at the document's own folder, and whether it takes the whole file. */
  readonly include?: { readonly isRelative: boolean; readonly isWhole: boolean };
  /** A link checker's comment covers it. */
  isExempt?: boolean;
}

export interface Heading {
  readonly slug: string;
  readonly title: string;
  readonly level: number;
}

export interface Document {
  readonly references: readonly Reference[];
  readonly headings: readonly Heading[];
  /** All that a fragment is known to name, in lower case, each with the slug of its heading or else itself. */
  readonly ids: ReadonlyMap<string, string>;
  /** The letters and digits of ids that it would have under other settings of a site generator. */
  readonly likelyIds: ReadonlySet<string>;
  /** The letters and digits of its tabs' titles, in which the tabs' ids may end. */
  readonly tabs: readonly string[];
  /** A plugin, template or component adds to it, so it may have any id. */
  readonly isOpen: boolean;
  /** What its front matter says of the page's address: `permalink`, `url`, `slug` and `id`. */
  readonly address: Readonly<Record<string, string>>;
}

/** `python` is Python-Markdown with the extensions usual under MkDocs. `site` is what other generators share. */
export type Syntax = 'github' | 'site' | 'python' | 'mdx';

/** How a document is read. GitHub's reading always counts too, since it shows every file. */
export interface Dialect {
  readonly syntax: Syntax;
  /** Makes a function that gives each heading of one page its id, in order. */
  readonly slugger?: () => (title: string) => string;
  /** The site runs code of its own over each page. */
  readonly hasHooks?: boolean;
}

export const lettersOf = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

export const lineEndsOf = (text: string) => text.replace(/[^\n]/g, '');

/** Gives the line of an offset, for offsets that ascend. */
export function lineCounter(text: string, first: number): (offset: number) => number {
  let [line, next] = [first, text.indexOf('\n')];
  return (offset) => {
    for (; next !== -1 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}
