// Reads Swift without its grammar, which fails on much that is valid.

export interface Token {
  readonly kind: 'word' | 'string' | 'mark';
  /** Of a string, with its quotes and all that it interpolates. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const START = /\/\/.*|\/\*|(#{0,16})("""|")|#\/[\s\S]*?(?:\/#|$)|(`[^`\n]*`|[#@]?[\p{L}\p{N}_$]+)|\S/gu;
const IN_COMMENT = /\/\*|\*\//g;
const IN_STRING = /["\\\n]/g;

function endOfComment(text: string, from: number): number {
  IN_COMMENT.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const match = IN_COMMENT.exec(text);
    if (!match) return text.length;
    depth += match[0] === '/*' ? 1 : -1;
  }
  return IN_COMMENT.lastIndex;
}

interface OpenString {
  readonly start: number;
  readonly hashes: string;
  readonly quote: string;
  /** The brackets that are open in its interpolation. */
  depth: number;
}

/** Reads on to the string's end, or into an interpolation, and gives the offset. */
function readString(text: string, from: number, string: OpenString): number {
  const { hashes, quote } = string;
  IN_STRING.lastIndex = from;
  for (let match = IN_STRING.exec(text); match; match = IN_STRING.exec(text)) {
    const at = match.index;
    if (match[0] === '\n' && quote === '"') return at;
    if (text.startsWith(quote + hashes, at)) return at + quote.length + hashes.length;
    if (match[0] !== '\\' || !text.startsWith(hashes, at + 1)) continue;
    IN_STRING.lastIndex = at + hashes.length + 2;
    if (text[IN_STRING.lastIndex - 1] !== '(') continue;
    string.depth = 1;
    return IN_STRING.lastIndex;
  }
  return text.length;
}

/** All but comments and spaces. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  const open: OpenString[] = [];
  const scanner = new RegExp(START);
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    const [token, hashes = '', quote, word] = match;
    if (token === '/*') scanner.lastIndex = endOfComment(text, scanner.lastIndex);
    if (token === '/*' || token.startsWith('//')) continue;
    if (quote) open.push({ start: match.index, hashes, quote, depth: 0 });
    const string = open.at(-1);
    if (!string) {
      tokens.push({ kind: word ? 'word' : 'mark', text: token, start: match.index, end: scanner.lastIndex });
      continue;
    }
    if (token === '(') string.depth++;
    if (token === ')') string.depth--;
    if (string.depth === 0) scanner.lastIndex = readString(text, scanner.lastIndex, string);
    if (string.depth > 0) continue;
    open.pop();
    const [start, end] = [string.start, scanner.lastIndex];
    if (open.length === 0) tokens.push({ kind: 'string', text: text.slice(start, end), start, end });
  }
  return tokens;
}
