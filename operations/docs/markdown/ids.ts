import GithubSlugger, { slug as githubSlug } from 'github-slugger';
import type { Token } from 'markdown-it';
import { type Dialect, type Heading, lettersOf } from './document.js';

const STATED = /(?:^\\?\{:?|\s)(?:#([^\s{}]+)|id=["']?([^\s"'{}]+))/;
/** The forms of Docusaurus and Nextra, which MDX can parse. */
const STATED_IN_MDX = /(?:\{\/\*|<!--|\[) ?#([^\s[\]]+?) ?(?:\*\/\}|-->|\])$/;
const SHOWN_ON_GITHUB = /^(?:text|code_inline|attributes|template|math)$/;

/** The id in a list of attributes. Quoted values may hold a `#` of their own. */
function statedId(attributes: string): string | undefined {
  const [, hashed, named] = STATED.exec(attributes.replace(/(?<!\bid)="[^"]*"/g, '')) ?? [];
  return (hashed ?? named)?.toLowerCase();
}

/** An emoji or an icon, such as `:material-cog:`, is a picture by the time that a generator makes an id. */
export const withoutIcons = (title: string) => title.replace(/:[a-z0-9_+-]{1,80}:/g, '');

/** Collects what a fragment may name in one document. */
export class Ids {
  readonly headings: Heading[] = [];
  readonly known = new Map<string, string>();
  readonly likely = new Set<string>();
  readonly tabs: string[] = [];
  readonly #isOnSite: boolean;
  readonly #github = new GithubSlugger();
  readonly #siteSlug: ((title: string) => string) | undefined;
  readonly #repeats = new Map<string, number>();

  constructor({ syntax, slugger }: Dialect) {
    this.#isOnSite = syntax !== 'github';
    this.#siteSlug = slugger?.();
  }

  add(id: string, slug = id.toLowerCase()): void {
    if (!this.known.has(id.toLowerCase())) this.known.set(id.toLowerCase(), slug);
  }

  addLikely(text: string): void {
    this.likely.add(lettersOf(text));
  }

  /** An id in braces means nothing to GitHub. */
  addStated(attributes: string): void {
    const id = statedId(attributes);
    if (id === undefined) return;
    if (this.#isOnSite) this.add(id);
    else this.addLikely(id);
  }

  addTab(title: string): void {
    const letters = lettersOf(withoutIcons(title));
    if (letters !== '') this.tabs.push(letters);
  }

  addFootnote(label: string): void {
    for (const prefix of ['fn', 'fnref']) this.addLikely(prefix + label);
    for (const id of ['footnotes', 'footnote-label', `footnote-${label}`]) this.addLikely(id);
  }

  #addHeading(slug: string, title: string, level: number): void {
    this.headings.push({ slug, title: title.trim(), level });
    this.known.set(slug, slug);
  }

  /** Generators differ in what they do with punctuation, icons and a leading number, and most can be configured. */
  #addLikelySlugs(title: string): void {
    const forms = [title, withoutIcons(title), title.replace(/^[^a-z]+/i, ''), title.replaceAll('&', 'and')];
    for (const letters of new Set(forms.map(lettersOf))) {
      const repeats = this.#repeats.get(letters) ?? 0;
      this.#repeats.set(letters, repeats + 1);
      this.likely.add(letters + (repeats || ''));
    }
  }

  addHtmlHeading(title: string, level: number): void {
    const words = title.trim().replace(/\s+/g, ' ');
    const slug = this.#github.slug(title);
    this.#addHeading(slug, words, level);
    // Renderers differ on whether the layout inside the tag counts.
    this.add(githubSlug(words), slug);
    if (this.#isOnSite) this.#addLikelySlugs(words);
  }

  addMarkdownHeading({ content, children }: Token, level: number): void {
    const parts = children!.filter(({ type }) => SHOWN_ON_GITHUB.test(type));
    const textOf = (tokens: Token[]) => tokens.map((token) => token.content).join('');
    const attributes = parts.findLast(({ type }) => type === 'attributes');
    const inMdx = this.#isOnSite ? STATED_IN_MDX.exec(content.slice(-200))?.[1]?.toLowerCase() : undefined;
    const stated = (attributes && statedId(attributes.content)) ?? inMdx;
    const title = textOf(parts.filter((part) => part !== attributes)).trim();
    const onGithub = this.#github.slug(textOf(parts));
    const slug = stated ?? onGithub;
    this.#addHeading(slug, title, level);
    this.add(onGithub, slug);
    if (stated !== undefined || !this.#isOnSite) return;
    if (this.#siteSlug) this.add(this.#siteSlug(title), slug);
    this.#addLikelySlugs(title);
  }
}
