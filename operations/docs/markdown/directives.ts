// Lines that a site generator replaces: with another file, or with what only it knows.

import { type Dialect, lineCounter, type Reference } from './document.js';

/** In each, `path` is the file, and `part` says that only some of it is taken. */
const INCLUDES: readonly { pattern: RegExp; isRelative: boolean }[] = [
  // VitePress and VuePress
  { pattern: /<!--\s*@include:\s*(?<path>[^\s#{<>]+?)(?<part>[#{][^\s<>]*?)?\s*-->/g, isRelative: true },
  // mdBook
  { pattern: /^ *\{\{ *#include +(?<path>[^\s:}]+)(?<part>:)?/gm, isRelative: true },
  // Jekyll, and MkDocs' plugins
  { pattern: /^ *\{%-? *include_relative +(?<path>[^\s{%]+)/gm, isRelative: true },
  {
    pattern: /^ *\{%-?\s*include(?:-markdown)?\s+["']?(?<path>[^\s"'{%]+)(?<part>[^%]{0,500}\b(?:start|end)=)?/gm,
    isRelative: false,
  },
  // Python-Markdown's extensions
  { pattern: /^ *-+8<-+ +["'](?<path>(?:https?:)?[^"':\n]+)(?<part>:)?/gm, isRelative: false },
  { pattern: /^ *\{! *(?<path>[^\s!]+)(?<part> *!lines)?/gm, isRelative: false },
];
const SNIPPET_FENCE = /^ *-+8<-+ *$/;
const IMPORT = /\bfrom +["'](?<path>[^"'\n]+\.mdx?)["']/g;

const TEMPLATE_LINE = /^ *\{(?:\{([<%])?|(%))-?\s*([^\s}%>]*)/gm;
/** Tags and shortcodes that make no heading of their own. */
const PLAIN =
  /^(?:[/#].*|end\w*|raw|if|els\w+|elif|unless|case|when|for|assign|capture|set|comment|highlight|link|post_url|include[-_]\w+|(?:rel)?ref|param|figure|youtube)$/;
const COMPONENT_LINE = /^ *<(?!(?:Badge|Image|ThemedImage|TOCInline|DocCardList)\b)([A-Z][\w.]*)(?:\s[^<]*)?\/> *$/gm;
const MKDOCSTRINGS = /^ *::: ?\S/m;
const HOOK_COMMENT = /<!-- *[\w-]+:\S/;

function matches(text: string, firstLine: number, pattern: RegExp, isRelative: boolean): Reference[] {
  const lineAt = lineCounter(text, firstLine);
  return Array.from(text.matchAll(pattern), ({ groups, index }) => ({
    line: lineAt(index),
    kind: 'include',
    target: groups!.path!,
    include: { isRelative, isWhole: groups!.part === undefined },
  }));
}

/** Snippets also takes a file on each line between two marks. */
function listedSnippets(text: string, firstLine: number): Reference[] {
  let isInside = false;
  return text.split('\n').flatMap((line, index): Reference[] => {
    if (SNIPPET_FENCE.test(line)) isInside = !isInside;
    else if (isInside && /^ *[^\s;]/.test(line)) {
      const [target, part] = line.trim().split(/:(?!\/\/)/);
      const include = { isRelative: false, isWhole: part === undefined };
      return [{ line: firstLine + index, kind: 'include', target: target!, include }];
    }
    return [];
  });
}

export const importsIn = (code: string, firstLine: number) => matches(code, firstLine, IMPORT, true);

/** Finds the directives of one document, a paragraph at a time. */
export class Directives {
  /** Something is made that may hold any id. */
  isOpen = false;
  readonly #dialect: Dialect;
  /** Shortcodes that are closed somewhere. They only wrap text that is in the document. */
  readonly #wrappers: Set<string>;
  /** Components that are other documents, which count as included. */
  readonly #documents: Set<string>;

  constructor(dialect: Dialect, text: string) {
    const namesIn = (pattern: RegExp) => new Set(Array.from(text.matchAll(pattern), ([, name]) => name!));
    this.#dialect = dialect;
    this.#wrappers = namesIn(/\{(?:\{[<%] *\/ *|%-? *end)([\w/.-]+)/g);
    this.#documents = namesIn(/^import (\w+)[^\n]{0,200}? from +["'][^"'\n]+\.mdx?["']/gm);
  }

  #makesAnything(text: string, includesHere: number): boolean {
    const { syntax, hasHooks } = this.#dialect;
    if ((syntax === 'python' && MKDOCSTRINGS.test(text)) || (hasHooks && HOOK_COMMENT.test(text))) return true;
    for (const [, name] of text.matchAll(COMPONENT_LINE)) if (!this.#documents.has(name!)) return true;
    return Array.from(text.matchAll(TEMPLATE_LINE)).some(([, shortcode, tag, name]) => {
      if (name === 'include' && tag) return includesHere === 0;
      const isCommand = shortcode || tag || name!.startsWith('#');
      if (/^#(?!include|title|playground|rustdoc_include)/.test(name!)) return true;
      return !isCommand || !(PLAIN.test(name!) || this.#wrappers.has(name!));
    });
  }

  /** Gives the files that some text includes. */
  read(text: string, firstLine: number): Reference[] {
    if (this.#dialect.syntax === 'github') return [];
    // What a code span shows is an example.
    const plain = text.replace(/`[^`\n]*`/g, '``');
    const includes = [
      ...INCLUDES.flatMap(({ pattern, isRelative }) => matches(plain, firstLine, pattern, isRelative)),
      ...listedSnippets(plain, firstLine),
    ];
    this.isOpen ||= this.#makesAnything(plain, includes.length);
    return includes;
  }
}
