// Blocks that hold Markdown, but that CommonMark takes for a link's definition, for code or for HTML.

import type { MarkdownIt, StateBlock } from 'markdown-it';
import type { Syntax } from './document.js';

const FOOTNOTE = /^\[\^([^\s\]]+)\]:[ \t]*/;
/** An admonition, a tab or a definition. */
const PYTHON_CONTAINER = /^(?:(?:!!!|\?\?\?\+?) ?(?=\w)|===[!+]{0,2} (?=")|:[ \t]+)/;
const MARKDOWN_IN_HTML = /^<[a-z][^<>]*\smarkdown(?:=["']?(?:1|block|span)\b|[\s>])/i;
/** A task or an alert, followed by a colon. */
const NO_DEFINITION = /^\[(?:[xX]|![A-Za-z]+)\]:/;

export const lineOf = (state: StateBlock, line: number) =>
  state.src.slice(state.bMarks[line]! + state.tShift[line]!, state.eMarks[line]);

/** Reads the rest of a line after its marker, and the lines that are indented under it, as blocks. A tab's title is its `info`. */
function readIndented(state: StateBlock, first: number, endLine: number, marker: string): void {
  const { blkIndent } = state;
  const [shift, indent] = [state.tShift[first]!, state.sCount[first]!];
  state.tShift[first] = shift + marker.length;
  state.sCount[first] = state.blkIndent = indent + 4 - (indent % 4);
  state.push('container_open', '', 1).info = marker.startsWith('===') ? lineOf(state, first) : '';
  state.line = first + 1;
  state.md.block.tokenize(state, first, endLine);
  state.push('container_close', '', -1);
  [state.tShift[first], state.sCount[first], state.blkIndent] = [shift, indent, blkIndent];
}

function readAsText(state: StateBlock, line: number, content: string): void {
  Object.assign(state.push('inline', '', 0), { content, map: [line, line + 1], children: [] });
  state.line = line + 1;
}

/** Makes one token of all from a line up to the offset `end`, and reads the rest of the last line as text. */
export function readUpTo(state: StateBlock, first: number, end: number, type: string, content: string): void {
  let last = first;
  while (state.eMarks[last]! < end) last++;
  Object.assign(state.push(type, '', 0), { content, map: [first, last + 1] });
  readAsText(state, last, state.src.slice(end, state.eMarks[last]));
}

/** The labels of a document's footnotes, in lower case. */
export function footnotesOf(env: object): Set<string> {
  const state: { footnotes?: Set<string> } = env;
  state.footnotes ??= new Set();
  return state.footnotes;
}

export function addBlocks(parser: MarkdownIt, syntax: Syntax): void {
  const container = (state: StateBlock, first: number, endLine: number, silent: boolean) => {
    if (state.sCount[first]! - state.blkIndent >= 4) return false;
    const line = lineOf(state, first);
    const match = FOOTNOTE.exec(line) ?? (syntax === 'python' ? PYTHON_CONTAINER.exec(line) : null);
    if (!match || silent) return match !== null;
    if (match[1]) footnotesOf(state.env).add(match[1].toLowerCase());
    readIndented(state, first, endLine, match[0]);
    return true;
  };
  parser.block.ruler.before('reference', 'container', container, { alt: ['paragraph', 'reference'] });

  parser.block.ruler.before('reference', 'text_line', (state, first) => {
    const line = lineOf(state, first);
    const isTask = state.parentType === 'list' || line[1] === '!';
    const isText = (isTask && NO_DEFINITION.test(line)) || (syntax !== 'github' && MARKDOWN_IN_HTML.test(line));
    if (isText) readAsText(state, first, line);
    return isText;
  });
}
