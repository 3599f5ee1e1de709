import type { MarkdownIt, StateInline } from 'markdown-it';
import { addBlocks, footnotesOf } from './blocks.js';
import type { Syntax } from './document.js';
import { addMdx, tokenRule } from './mdx.js';
import { addSpans } from './spans.js';

/** Such as `{#id}` or `{: .note id="a" }`. */
const ATTRIBUTES = /\\?\{:? {0,9}(?:[#.][^\s{}]|[\w-]{1,40}=|(?<=: ?)data-)[^{}\n]{0,500}\}/y;
const MARKER = /^\[(?:[xX]|![A-Za-z]+)\](?=[\s:]|$)|\[\^([^\s[\]]+)\]/y;
/** A target in which a template's tags hold spaces. */
const TEMPLATE_TARGET = /[^\s(){<]{0,200}(?:(?:\{[{%][^{}\n]{0,300}[%}]\}|<%[^<>\n]{0,300}>)[^\s(){<]{0,200}){1,9}/y;

/** A task's box, an alert's title or a footnote's mark. */
function marker(state: StateInline, silent: boolean): boolean {
  MARKER.lastIndex = state.pos;
  const [text, footnote] = MARKER.exec(state.src) ?? [];
  if (text === undefined || state.pos + text.length > state.posMax) return false;
  // In silent mode markdown-it is looking for the end of a link's text, and must see the brackets.
  if (silent || (footnote !== undefined && !footnotesOf(state.env).has(footnote.toLowerCase()))) return false;
  state.pending += text;
  state.pos += text.length;
  return true;
}

/** A parser for finding links and headings. Each inline token's `map` starts with its offset. */
export function makeParser(parser: MarkdownIt, syntax: Syntax): MarkdownIt {
  parser.set({ html: true, linkify: true }).disable('strip_references');
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  // Nothing is rendered, so every target is wanted, and as it is written.
  parser.normalizeLink = (url) => url;
  parser.validateLink = () => true;
  const { parseLinkDestination } = parser.helpers;
  Object.assign(parser.helpers, {
    parseLinkDestination(text: string, start: number, end: number) {
      TEMPLATE_TARGET.lastIndex = start;
      const str = TEMPLATE_TARGET.exec(text)?.[0];
      const fits = str !== undefined && start + str.length <= end;
      return fits ? { ok: true, pos: start + str.length, str } : parseLinkDestination(text, start, end);
    },
  });
  // markdown-it places blocks, but not what is inside them.
  parser.inline.State = class extends parser.inline.State {
    override push(...args: Parameters<StateInline['push']>) {
      const token = super.push(...args);
      token.map = [this.pos, this.pos];
      return token;
    }
  };
  addSpans(parser, syntax);
  addBlocks(parser, syntax);
  parser.inline.ruler.before('escape', 'attributes', tokenRule(ATTRIBUTES, 'attributes'));
  parser.inline.ruler.before('link', 'marker', marker);
  if (syntax === 'mdx') addMdx(parser);
  return parser;
}
