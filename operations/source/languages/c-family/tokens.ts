// Reads C and C++ as the preprocessor does, which no macro can confuse.

export interface Token {
  /** A `directive` is a whole line that starts with `#`, with the lines that continue it. */
  readonly kind: 'word' | 'literal' | 'mark' | 'directive';
  /** In a directive, comments and escaped line ends are spaces. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|\/\/(?:\\\r?\n|[^\n])*/.source;
/** A quote that is never closed, as in `#error don't`, ends with its line. */
const QUOTED = /"(?:\\\r?\n|\\.|[^"\\\n])*"?|'(?:\\\r?\n|\\.|[^'\\\n])*'?/.source;
const RAW = /(?:u8|[uUL])?R"(?<fence>[^\s()\\"]{0,16})\([\s\S]*?(?:\)\k<fence>"|$)/.source;
const NUMBER = /\d(?:'?\w|\.)*/.source;
const WORD = /[A-Za-z_$][\w$]*/.source;

const TOKEN = new RegExp(`(\\n)|(${COMMENT}|\\\\\\r?\\n)|(${RAW}|${QUOTED}|${NUMBER})|(${WORD})|::|->|\\S`, 'g');
/** Within the brackets of an include, `//` starts no comment. */
const ANGLE_INCLUDE = /#[ \t]*(?:include\w*|import)[ \t]*<[^<>\n]*>/y;

/** All but comments and spaces. */
export function tokensOf(written: string): Token[] {
  // To a compiler, a carriage return alone ends a line too.
  const text = written.replace(/\r(?!\n)/g, '\n');
  const tokens: Token[] = [];
  const scanner = new RegExp(TOKEN);
  let startsLine = true;
  let directive: { kind: 'directive'; text: string; start: number; end: number } | undefined;
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    const { 0: token, 1: lineEnd, 2: comment, 3: literal, 5: word, index: start } = match;
    const end = scanner.lastIndex;
    if (comment) continue;
    if (lineEnd) {
      directive = undefined;
    } else if (directive) {
      directive.text += ' '.repeat(start - directive.end) + token;
      directive.end = end;
    } else if (startsLine && token === '#') {
      ANGLE_INCLUDE.lastIndex = start;
      const opening = ANGLE_INCLUDE.exec(text)?.[0] ?? token;
      scanner.lastIndex = start + opening.length;
      directive = { kind: 'directive', text: opening, start, end: scanner.lastIndex };
      tokens.push(directive);
    } else tokens.push({ kind: word ? 'word' : literal ? 'literal' : 'mark', text: token, start, end });
    startsLine = lineEnd !== undefined;
  }
  return tokens;
}

/** A directive's name, such as `ifdef`, and what follows it. */
export function partsOf({ text }: Token): { name: string; rest: string } {
  const [opening, name] = /^#\s*(\w*)\s*/.exec(text)!;
  return { name: name!, rest: text.slice(opening.length) };
}
