import GithubSlugger, { slug as slugOf } from 'github-slugger';
import type { MarkdownIt, Token } from 'markdown-it';
import { HtmlHeadings } from './html-headings.js';

export interface Reference {
  readonly line: number;
  readonly kind: 'link' | 'image' | 'mention';
  readonly target: string;
}

interface Heading {
  readonly slug: string;
  readonly title: string;
  readonly level: number;
}

export interface Document {
  readonly references: Reference[];
  readonly headings: Heading[];
  /** All that a fragment can name, in lower case. */
  readonly ids: Set<string>;
}

const FRONT_MATTER = /^(---|\+\+\+)\n(?=[\w"#-]+ ?[:=#]?).*?\n\1(?=\n|$)/s;
const COMMENT = /<!--.*?(?:-->|$)/gs;
const ATTRIBUTE = /\s(href|src|id|name)\s{0,9}=\s{0,9}(?:"([^"<>]*)"|'([^'<>]*)'|([^\s"'<>]+))/gi;
const STATED_ID = /\{:? ?#([\w-]+) ?\}$/;
const WORD_WITH_SLASH = /(?<![^\s("'])[\w.@-]+(?:\/[\w.@-]*)+(?![^\s)"',;:!?])/g;
const blanked = (text: string) => text.replace(/[^\n]/g, '');

/** Gives the line of an offset, for offsets that ascend. */
function lineCounter(text: string, first: number): (offset: number) => number {
  let [line, next] = [first, text.indexOf('\n')];
  return (offset) => {
    for (; next !== -1 && next < offset; next = text.indexOf('\n', next + 1)) line++;
    return line;
  };
}

function readHtml(html: string, firstLine: number, { references, ids }: Document): void {
  const text = html.replace(COMMENT, blanked);
  const lineAt = lineCounter(text, firstLine);
  for (const { 1: name, 2: double, 3: single, 4: bare, index } of text.matchAll(ATTRIBUTE)) {
    const value = (double ?? single ?? bare!).replaceAll('&amp;', '&');
    const kind = { href: 'link' as const, src: 'image' as const }[name!.toLowerCase()];
    if (kind) references.push({ line: lineAt(index + 1), kind, target: value });
    else ids.add(value.toLowerCase());
  }
}

function readInline({ content, children }: Token, firstLine: number, document: Document): void {
  const lineAt = lineCounter(content, firstLine);
  let [line, inLink] = [firstLine, false];
  for (const token of children ?? []) {
    line = lineAt(Number(token.meta?.offset ?? 0));
    const add = (kind: Reference['kind'], target: unknown) =>
      document.references.push({ line, kind, target: String(target) });
    if (token.type === 'link_open' || token.type === 'link_close') inLink = token.nesting === 1;
    if (token.type === 'link_open') add('link', token.attrGet('href'));
    else if (token.type === 'image') add('image', token.attrGet('src'));
    else if (token.type === 'html_inline') readHtml(token.content, line, document);
    else if (token.type === 'softbreak' || token.type === 'hardbreak')
      lineAt(content.indexOf('\n', Number(token.meta?.offset)) + 1);
    else if (inLink) continue;
    else if (token.type === 'code_inline') add('mention', token.content);
    else if (token.type === 'text')
      for (const [word] of token.content.matchAll(WORD_WITH_SLASH)) add('mention', word.replace(/\.$/, ''));
  }
}

async function loadParser(): Promise<MarkdownIt> {
  const parser = (await import('markdown-it')).default({ html: true, linkify: true });
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  // Nothing is rendered, so every target is wanted, and as it is written.
  parser.normalizeLink = (url) => url;
  parser.validateLink = () => true;
  // markdown-it places blocks, but not what is inside them.
  parser.inline.State = class extends parser.inline.State {
    override push(...args: Parameters<InstanceType<MarkdownIt['inline']['State']>['push']>) {
      const token = super.push(...args);
      token.meta = { offset: this.pos };
      return token;
    }
  };
  return parser;
}

export async function markdownReader(): Promise<(text: string) => Document> {
  const parser = await loadParser();
  return (text) => {
    const document: Document = { references: [], headings: [], ids: new Set() };
    const slugger = new GithubSlugger();
    const clean = text
      .replace(/^\ufeff/, '')
      .replace(/\r\n?/g, '\n')
      .replace(FRONT_MATTER, blanked);
    const addHeading = (slug: string, title: string, level: number) => {
      document.headings.push({ slug, title: title.trim(), level });
      document.ids.add(slug);
    };
    const inHtml = new HtmlHeadings(parser.utils.unescapeAll, (title, level) => {
      const words = title.trim().replace(/\s+/g, ' ');
      const slug = slugger.slug(title);
      addHeading(slug, words, level);
      // Renderers differ on whether the layout inside the tag counts.
      if (words !== title) document.ids.add(slugOf(words));
    });
    const tokens = parser.parse(clean, {});
    let line = 1;
    for (const [index, token] of tokens.entries()) {
      // A table's cell has no place of its own, and takes its row's.
      if (token.map) line = token.map[0] + 1;
      if (token.type === 'html_block') readHtml(token.content, line, document);
      if (token.type === 'inline') readInline(token, line, document);
      for (const { type, content } of token.children ?? [token]) {
        if (type === 'html_block' || type === 'html_inline') inHtml.html(content.replace(COMMENT, ''));
        else if (type === 'text' || type === 'code_inline') inHtml.text(content);
      }
      if (token.type !== 'heading_open') continue;
      const parts = tokens[index + 1]!.children!.filter(({ type }) => type === 'text' || type === 'code_inline');
      const title = parts.map(({ content }) => content).join('');
      const slug = STATED_ID.exec(title)?.[1]?.toLowerCase() ?? slugger.slug(title);
      addHeading(slug, title, Number(token.tag.slice(1)));
    }
    return document;
  };
}
