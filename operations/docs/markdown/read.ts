import type { Tokenizer } from 'htmlparser2';
import type { MarkdownIt, Token } from 'markdown-it';
import { footnotesOf } from './blocks.js';
import { Directives, importsIn } from './directives.js';
import { type Dialect, type Document, lineCounter, lineEndsOf, type Reference, type Syntax } from './document.js';
import { Exemptions } from './exemptions.js';
import { withoutFrontMatter } from './front-matter.js';
import { scanHtml, type Tag, targetsOf } from './html.js';
import { HtmlHeadings } from './html-headings.js';
import { Ids } from './ids.js';
import { makeParser } from './parser.js';

const COMMENT = /<!--.*?(?:-->|$)/gs;
const COMMENT_MARKS = /^(?:<!--|\{ *\/\*|\{#)|(?:-->|\*\/ *\}|#\})$/g;
const WORD_WITH_SLASH = /(?<![^\s("'])[\w.@-]+(?:\/[\w.@-]*)+(?![^\s)"',;:!?])/g;
/** On any other element, GitHub takes a `name` for an id. */
const NAMES_NO_PLACE = /^(?:meta|param|input|select|textarea|button|[A-Z][a-z]\w*)$/;
/** html-proofer's and htmltest's mark on a link. */
const PROOFER_MARK = 'data-proofer-ignore';
/** MyST's label, and its directives that add to a page. */
const LABEL = /^\(([^\s()]+)\)=$/gm;
const MAKING_FENCE = /^\{(?:include|eval-rst|auto\w+)\}|^mdx-code-block/;

/** Walks the tokens of one document. */
class Reading {
  readonly references: Reference[] = [];
  readonly exemptions = new Exemptions();
  readonly ids: Ids;
  readonly directives: Directives;
  readonly #scanner: typeof Tokenizer;
  readonly #inHtml: HtmlHeadings;
  readonly #isOnSite: boolean;
  readonly #includeLines = new Set<number>();
  /** A comment inside an element goes on past a blank line, though Markdown's block of HTML ends there. */
  #isInComment = false;

  constructor(parser: MarkdownIt, scanner: typeof Tokenizer, dialect: Dialect, text: string) {
    this.ids = new Ids(dialect);
    this.directives = new Directives(dialect, text);
    this.#scanner = scanner;
    this.#inHtml = new HtmlHeadings(parser.utils.unescapeAll, (title, level) => this.ids.addHtmlHeading(title, level));
    this.#isOnSite = dialect.syntax !== 'github';
  }

  #add(reference: Reference, label?: unknown): void {
    if (reference.kind === 'include') this.#includeLines.add(reference.line);
    // The path in a directive is no prose.
    if (reference.kind === 'mention' && this.#includeLines.has(reference.line)) return;
    this.references.push(reference);
    this.exemptions.reference(reference, label);
  }

  #tag({ name: tag, attributes }: Tag, lineAt: (offset: number) => number): void {
    const isExempt = attributes.some(({ name }) => name === PROOFER_MARK);
    for (const { name, value, offset: start } of attributes) {
      if (name === 'id' || (name === 'name' && !NAMES_NO_PLACE.test(tag))) this.ids.add(value);
      if (this.#isOnSite && (name === ':id' || (name === 'id' && value.includes('{')))) this.directives.isOpen = true;
      for (const { kind, target, offset } of targetsOf(tag, name, value))
        this.#add({ line: lineAt(start + name.length + 2 + offset), kind, target, isExempt });
    }
  }

  #html(html: string, firstLine: number): void {
    const lineAt = lineCounter(html, firstLine);
    scanHtml(this.#scanner, html, {
      tag: (tag) => this.#tag(tag, lineAt),
      comment: (text, start, end) => {
        this.exemptions.comment(text, lineAt(start), lineAt(end));
        this.#isInComment = end >= html.length && html.endsWith(`<!--${text}`);
      },
    });
    this.#inHtml.html(html.replace(COMMENT, ''));
  }

  #comment(text: string, line: number): void {
    this.exemptions.comment(text.replace(COMMENT_MARKS, ''), line, line + lineEndsOf(text).length);
  }

  #inline({ content: source, children }: Token, firstLine: number): void {
    const lineAt = lineCounter(source, firstLine);
    let inLink = false;
    for (const [index, token] of children!.entries()) {
      const { type, content, map, meta } = token;
      const line = lineAt(map?.[0] ?? 0);
      const add = (kind: Reference['kind'], target: unknown) =>
        this.#add({ line, kind, target: String(target) }, meta?.label);
      if (type === 'link_open' || type === 'link_close') inLink = type === 'link_open';
      // `[](){#id}` only marks a place.
      const isAnchor = token.attrGet('href') === '' && children![index + 2]?.type === 'attributes';
      if (type === 'link_open' && !isAnchor) add('link', token.attrGet('href'));
      else if (type === 'image') add('image', token.attrGet('src'));
      else if (type === 'html_inline') this.#html(content, line);
      else if (type === 'comment') this.#comment(content, line);
      else if (type === 'attributes') this.ids.addStated(content);
      else if (type === 'template') for (const [, id] of content.matchAll(/\sid="([^"]+)"/g)) this.ids.addLikely(id!);
      else if (type === 'code_inline' && !inLink) add('mention', content);
      else if (type === 'text' && !inLink)
        for (const [word] of content.matchAll(WORD_WITH_SLASH)) add('mention', word.replace(/\.$/, ''));

      if (type === 'text' || type === 'code_inline') this.#inHtml.text(content);
      if (
        type === 'attributes' &&
        content.includes(PROOFER_MARK) &&
        /^(link_close|image)$/.test(children![index - 1]?.type ?? '')
      )
        Object.assign(this.references.at(-1) ?? {}, { isExempt: true });
      // Plain text has no offset, so the count must pass what comes before it.
      if (type.endsWith('break')) lineAt(source.indexOf('\n', map?.[0]) + 1);
      else if (map && type !== 'image') lineAt(map[0] + content.length);
    }
    if (this.#isOnSite) for (const [, label] of source.matchAll(LABEL)) this.ids.addLikely(label!);
  }

  #heading(inline: Token, level: number): void {
    this.ids.addMarkdownHeading(inline, level);
    const isMade = inline.children!.some(({ type }) => type === 'template') || this.ids.headings.at(-1)!.title === '';
    if (this.#isOnSite && isMade) this.directives.isOpen = true;
  }

  walk(tokens: readonly Token[]): void {
    let line = 1;
    for (const [index, token] of tokens.entries()) {
      const { type, content, info, tag, map, meta } = token;
      // A table's cell has no place of its own, and takes its row's.
      if (map) line = map[0] + 1;
      if (this.#isInComment) {
        if (content.includes('-->')) this.#isInComment = false;
        if (type === 'html_block') this.#html(`<!--${content}`, line);
        continue;
      }
      if (type === 'html_block' || type === 'inline')
        for (const it of this.directives.read(content, line)) this.#add(it);
      if (type === 'html_block') this.#html(content, line);
      else if (type === 'inline') this.#inline(token, line);
      else if (type === 'comment') this.#comment(content, line);
      else if (type === 'module') for (const it of importsIn(content, line)) this.#add(it);
      else if (type === 'container_open' && info) this.ids.addTab(info);
      else if (type === 'reference_definition') this.exemptions.definition(String(meta!.label), line);
      else if (type === 'paragraph_close') this.exemptions.endParagraph();
      else if (type === 'heading_open') this.#heading(tokens[index + 1]!, Number(tag.slice(1)));
      else if (type === 'fence' && this.#isOnSite && MAKING_FENCE.test(info)) this.directives.isOpen = true;
    }
    this.exemptions.mark();
  }
}

export async function markdownReader(): Promise<(text: string, dialect: Dialect) => Document> {
  const [{ default: markdownIt }, { Tokenizer }] = await Promise.all([import('markdown-it'), import('htmlparser2')]);
  const parsers: Partial<Record<Syntax, MarkdownIt>> = {};
  return (text, dialect) => {
    parsers[dialect.syntax] ??= makeParser(markdownIt(), dialect.syntax);
    const parser = parsers[dialect.syntax]!;
    const { body, address } = withoutFrontMatter(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
    const reading = new Reading(parser, Tokenizer, dialect, body);
    const env = {};
    reading.walk(parser.parse(body, env));
    const { references, ids, directives } = reading;
    for (const label of footnotesOf(env)) ids.addFootnote(label);
    const { headings, known, likely, tabs } = ids;
    return { references, headings, ids: known, likelyIds: likely, tabs, isOpen: directives.isOpen, address };
  };
}
