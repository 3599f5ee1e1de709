// Cuts SQL into tokens, for the little that must be known of a query without DuckDB.

export interface Token {
  /** A `word` may be a keyword. A `name` is in double quotes, and a `string` in single ones. */
  readonly kind: 'word' | 'name' | 'string' | 'sign';
  /** In lower case, and without its quotes. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const OPENING =
  /\s+|--[^\r\n]*|\/\*|[eE]?'|"|\$(?:[A-Za-z_\x80-\uffff][\w\x80-\uffff]*)?\$|[\w\x80-\uffff][\w$\x80-\uffff]*|./sy;

/** Comments nest. */
function endOfComment(query: string, from: number): number {
  let at = from;
  for (let depth = 1; depth > 0 && at < query.length; ) {
    const step = query.startsWith('/*', at) ? 1 : query.startsWith('*/', at) ? -1 : 0;
    depth += step;
    at += step === 0 ? 1 : 2;
  }
  return at;
}

/** A quote that is doubled stands for itself. */
function endOfQuoted(query: string, from: number, quote: string, hasEscapes: boolean): number {
  for (let at = from; at < query.length; at++) {
    if ((hasEscapes && query[at] === '\\') || (query[at] === quote && query[at + 1] === quote)) at++;
    else if (query[at] === quote) return at + 1;
  }
  return query.length;
}

export function tokensOf(written: string): Token[] {
  // DuckDB takes a no-break space, and others like it, for a plain one.
  const query = written.replace(/[^\S\r\n]/g, ' ');
  const tokens: Token[] = [];
  for (let start = 0, end = 0; start < query.length; start = end) {
    OPENING.lastIndex = start;
    const [opening] = OPENING.exec(query)!;
    const inner = start + opening.length;
    const add = (kind: Token['kind'], text: string) => tokens.push({ kind, text: text.toLowerCase(), start, end });
    end = inner;
    if (/^(\s|--)/.test(opening)) continue;
    if (opening === '/*') {
      end = endOfComment(query, inner);
    } else if (/['"]$/.test(opening)) {
      end = endOfQuoted(query, inner, opening.at(-1)!, opening.length > 1);
      add(opening === '"' ? 'name' : 'string', query.slice(inner, end - 1));
    } else if (opening.length > 1 && opening.startsWith('$')) {
      const closing = query.indexOf(opening, inner);
      end = closing === -1 ? query.length : closing + opening.length;
      add('string', query.slice(inner, end - opening.length));
    } else {
      add(/^[\w\x80-\uffff]/.test(opening) ? 'word' : 'sign', opening);
    }
  }
  return tokens;
}

export const is = (token: Token | undefined, ...texts: string[]) =>
  (token?.kind === 'word' || token?.kind === 'sign') && texts.includes(token.text);

export const opens = (token: Token | undefined) => is(token, '(', '[', '{');
export const closes = (token: Token | undefined) => is(token, ')', ']', '}');
