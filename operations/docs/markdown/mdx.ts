// MDX has no indented code, and the text between its tags is always Markdown. It adds imports and expressions.

import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';
import { lineOf, readUpTo } from './blocks.js';
import { lineEndsOf } from './document.js';

const braces = (depth: number): string => `\\{(?:[^{}]${depth > 0 ? `|${braces(depth - 1)}` : ''}){0,4000}\\}`;
const EXPRESSION = new RegExp(braces(3), 'y');
const TAG = new RegExp(`</?[A-Za-z][\\w.-]*(?:\\s(?:[^<>{}"']|"[^"]*"|'[^']*'|${braces(3)}){0,4000})?/?>`, 'y');
const QUOTED_OR_EXPRESSION = new RegExp(`"[^"]*"|'[^']*'|${braces(3)}`, 'g');
const LITERAL = /^\{\s*(?:(?:require|useBaseUrl)\(\s*)?["']([^"'!]*)["'](?:\s*\)(?:\.default)?)?\s*\}$/;

/** A tag as HTML would have it. An expression becomes the path that it plainly names, or else a template. */
function asHtml(tag: string): string {
  return tag.replace(QUOTED_OR_EXPRESSION, (value) =>
    value.startsWith('{') ? `"${LITERAL.exec(value)?.[1] ?? '{…}'}"${lineEndsOf(value)}` : value,
  );
}

/** An inline rule that makes one token of what a sticky expression matches. */
export function tokenRule(pattern: RegExp, type: string, spell = (text: string) => text) {
  return (state: StateInline, silent: boolean) => {
    pattern.lastIndex = state.pos;
    const text = pattern.exec(state.src)?.[0];
    if (text === undefined || state.pos + text.length > state.posMax) return false;
    if (!silent) state.push(type, '', 0).content = spell(text);
    state.pos += text.length;
    return true;
  };
}

/** A tag of several lines, one of which might start a block, as its closing `>` would a quotation. */
function longTag(state: StateBlock, first: number, endLine: number, silent: boolean): boolean {
  TAG.lastIndex = state.bMarks[first]! + state.tShift[first]!;
  const tag = TAG.exec(state.src)?.[0];
  const end = TAG.lastIndex;
  if (!tag?.includes('\n') || end > state.eMarks[endLine - 1]!) return false;
  if (!silent) readUpTo(state, first, end, 'html_block', asHtml(tag));
  return true;
}

export function addMdx(parser: MarkdownIt): void {
  parser.disable(['code', 'html_block']);
  parser.inline.ruler.before('html_inline', 'jsx', tokenRule(TAG, 'html_inline', asHtml));
  parser.inline.ruler.push('expression', tokenRule(EXPRESSION, 'template'));
  parser.block.ruler.before('table', 'long_tag', longTag, { alt: ['paragraph'] });
  parser.block.ruler.before('table', 'module', (state, first, endLine) => {
    if (state.level > 0 || !/^(?:import|export)[ {]/.test(lineOf(state, first))) return false;
    for (state.line = first; state.line < endLine && !state.isEmpty(state.line); ) state.line++;
    const content = state.getLines(first, state.line, 0, false);
    Object.assign(state.push('module', '', 0), { content, map: [first, state.line] });
    return true;
  });
}
