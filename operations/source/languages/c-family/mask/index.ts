// The grammars know nothing of macros, and one that they misread can cost every function after it.
import { isBoundary, liveTokens, withoutConditionals } from '../conditionals.js';
import { partsOf, type Token, tokensOf } from '../tokens.js';
import { strayMacros } from './macros.js';

/**
 * What the grammars can read of a directive. They fail on a comment within a macro's text, and take the next line for
 * that text if only spaces follow the name, so a semicolon stands in for it.
 */
function readablePartOf(token: Token, text: string): string {
  const written = text.slice(token.start, token.end);
  if (partsOf(token).name === 'include') return written === token.text ? written : '';
  const head = /^#[ \t]*define[ \t]+\w+(\([\w \t,.]*\))?/.exec(written)?.[0];
  if (head === undefined) return '';
  if (head === written) return /[ \t]/.test(text[token.end] ?? '') ? `${head};` : head;
  return written === token.text ? written : `${head};`;
}

/** The text with one reading of its conditionals, and without the macros that stand where only a keyword could. */
export function maskPreprocessor(text: string): string {
  const all = tokensOf(text);
  const chosen = withoutConditionals(liveTokens(all));
  const { blanked, unended } = strayMacros(
    chosen.filter(({ kind }) => kind !== 'directive'),
    text,
  );
  const needsSemicolon = new Set(unended);
  const pieces: string[] = [];
  let [copied, next] = [0, 0];
  let last: Token | undefined;

  function replace(start: number, end: number, by = ''): void {
    pieces.push(text.slice(copied, start), by, text.slice(start + by.length, end).replace(/[^\r\n]/g, ' '));
    copied = end;
  }

  for (const token of all) {
    const isChosen = token === chosen[next];
    if (isChosen) next++;
    if (!isChosen || blanked.has(token)) replace(token.start, token.end);
    else if (token.kind === 'directive') {
      const readable = isBoundary(last) ? readablePartOf(token, text) : '';
      replace(token.start, Math.max(token.end, token.start + readable.length), readable);
    } else {
      const hasRoom = token.start > copied && /[ \t]/.test(text[token.start - 1]!);
      if (needsSemicolon.has(token) && hasRoom) replace(token.start - 1, token.start, ';');
      last = token;
    }
  }
  return pieces.join('') + text.slice(copied);
}
