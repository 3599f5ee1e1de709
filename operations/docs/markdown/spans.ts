// Stretches of a document that are not Markdown, so that brackets in them make no link: math, and a template's tags
// and comments.

import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';
import { readUpTo } from './blocks.js';
import type { Syntax } from './document.js';

interface Span {
  /** The type of its token. */
  readonly type: 'math' | 'template' | 'comment';
  readonly open: RegExp;
  readonly close: RegExp;
  /** The only syntax that has it. */
  readonly syntax?: Syntax;
}

const SPANS: readonly Span[] = [
  { type: 'comment', open: /\{%-? *comment\b/y, close: /\{%-? *endcomment *-?%\}/g },
  { type: 'comment', open: /\{%-? *highlight\b/y, close: /\{%-? *endhighlight *-?%\}/g },
  { type: 'comment', open: /\{\{[<%] *highlight\b/y, close: /\{\{[<%] *\/ *highlight *[>%]\}\}/g },
  { type: 'comment', open: /\{\{[-<%]? *\/\*/y, close: /\*\/ *[->%]?\}\}/g },
  { type: 'comment', open: /\{\{!--/y, close: /--\}\}/g },
  { type: 'comment', open: /\{::comment\}/y, close: /\{:\/(?:comment)?\}/g },
  { type: 'comment', open: /\{#[\s-]/y, close: /#\}/g },
  { type: 'comment', open: /\{ *\/\*/y, close: /\*\/ *\}/g },
  { type: 'comment', open: /<!--/y, close: /-->/g, syntax: 'mdx' },
  { type: 'template', open: /\{\{/y, close: /\}\}/g },
  { type: 'template', open: /\{%/y, close: /%\}/g },
  { type: 'template', open: /<%/y, close: /%>/g },
  { type: 'math', open: /\$\$/y, close: /\$\$/g },
  { type: 'math', open: /\$`/y, close: /`\$/g },
  { type: 'math', open: /(?<![\p{L}\p{N}$])\$(?=[^\s$])/uy, close: /(?<!\\)\$/g },
  { type: 'math', open: /\\\(/y, close: /\\\)/g, syntax: 'python' },
  { type: 'math', open: /(?<=^|\n)\\\[/y, close: /\\\]/g, syntax: 'python' },
];

/** The last search for each span's end. Without it, a text of many openings would be read once for each. */
const searches = new WeakMap<object, Map<Span, { from: number; start: number; end: number }>>();

function endOf(state: StateBlock | StateInline, span: Span, from: number): number {
  const known = searches.get(state) ?? searches.set(state, new Map()).get(state)!;
  const last = known.get(span);
  if (last && last.from <= from && from <= last.start) return last.end;
  span.close.lastIndex = from;
  const start = span.close.exec(state.src)?.index ?? Number.POSITIVE_INFINITY;
  const end = Number.isFinite(start) ? span.close.lastIndex : start;
  known.set(span, { from, start, end });
  return end;
}

function spanAt(state: StateBlock | StateInline, spans: readonly Span[], at: number) {
  if (!'{<$\\'.includes(state.src[at]!)) return undefined;
  for (const span of spans) {
    span.open.lastIndex = at;
    if (span.open.test(state.src)) return { type: span.type, end: endOf(state, span, span.open.lastIndex) };
  }
  return undefined;
}

/** Two prices, two of a shell's variables, or two links to jQuery's `$`, are no formula. */
function isFormula(text: string, next = ''): boolean {
  if (/^[^[]*\]\(/.test(text)) return false;
  return /^\$[$`]|^\\/.test(text) || !(/\s\$$|`/.test(text) || /[\p{L}\p{N}{($]/u.test(next));
}

export function addSpans(parser: MarkdownIt, syntax: Syntax): void {
  const spans = SPANS.filter((span) => (span.syntax ?? syntax) === syntax);
  const comments = spans.filter(({ type }) => type === 'comment');

  parser.inline.ruler.before('escape', 'span', (state, silent) => {
    const span = spanAt(state, spans, state.pos);
    if (!span || span.end > state.posMax) return false;
    const content = state.src.slice(state.pos, span.end);
    if (span.type === 'math' && !isFormula(content, state.src[span.end])) return false;
    if (!silent) state.push(span.type, '', 0).content = content;
    state.pos = span.end;
    return true;
  });

  // A comment that starts a line may hold blank lines, and whatever else would end a paragraph.
  const block = (state: StateBlock, first: number, endLine: number, silent: boolean) => {
    if (syntax !== 'mdx' && state.sCount[first]! - state.blkIndent >= 4) return false;
    const start = state.bMarks[first]! + state.tShift[first]!;
    const end = spanAt(state, comments, start)?.end;
    if (end === undefined || end > state.eMarks[endLine - 1]!) return false;
    if (state.src.slice(end, Math.max(end, state.eMarks[first]!)).trim() !== '') return false;
    if (!silent) readUpTo(state, first, end, 'comment', state.src.slice(start, end));
    return true;
  };
  parser.block.ruler.before('table', 'comment', block, { alt: ['paragraph', 'reference', 'blockquote'] });
}
