// Finds the uses of macros that no grammar can read, by where they stand.
import { isBoundary } from '../conditionals.js';
import type { Token } from '../tokens.js';
import { bracketsOf } from './brackets.js';
import { type Code, macrosInHead } from './heads.js';
import {
  AFTER_PARAMETERS,
  BUILT_IN_TYPES,
  looksLikeMacro,
  OPENERS,
  OTHER_KEYWORDS,
  SPECIFIERS,
  TAGS,
} from './words.js';

interface Block {
  /** Whether it holds declarations, as a file, a namespace or a class does, and not statements or values. */
  readonly declares: boolean;
  readonly className: string | undefined;
}

const isKeyword = (word: string) => OPENERS.has(word) || OTHER_KEYWORDS.has(word);

/** The block that a brace opens, by the words before it that lie within no brackets. */
function blockAfter(words: readonly string[]): Block {
  const tagAt = words.findIndex((word) => TAGS.has(word));
  const isClass = tagAt >= 0 && words[tagAt] !== 'enum' && !words.includes('(') && !words.includes('=');
  const declares = isClass || words.includes('namespace') || words.at(-2) === 'extern';
  return { declares, className: isClass ? words[tagAt + 1] : undefined };
}

/** The end of the macro at `at`, with its arguments. */
const endOfMacro = ({ tokens, partners }: Code, at: number) =>
  (tokens[at + 1]?.text === '(' ? (partners.get(at + 1) ?? at) : at) + 1;

/** Gives the tokens to blank, and those before which a statement ends without its semicolon. */
export function strayMacros(tokens: readonly Token[], text: string): { blanked: Set<Token>; unended: Token[] } {
  const code = { tokens, partners: bracketsOf(tokens) };
  const blanked = new Set<Token>();
  const unended: Token[] = [];
  const blank = (from: number, to: number) => {
    for (let at = from; at < to; at++) blanked.add(tokens[at]!);
  };

  /** As in `void f() const NOEXCEPT LOCKS(a) {`. */
  function blankAfterParameters(from: number): void {
    let at = from;
    const ranges: [number, number][] = [];
    for (let token = tokens[at]; token; token = tokens[at]) {
      if (AFTER_PARAMETERS.test(token.text)) at++;
      else if (token.kind === 'word' && looksLikeMacro(token.text)) {
        ranges.push([at, endOfMacro(code, at)]);
        at = endOfMacro(code, at);
      } else break;
    }
    if (/^([;{:=,]|->)$/.test(tokens[at]?.text ?? '')) for (const range of ranges) blank(...range);
    checkedUntil = at;
  }

  /** As in `DEFINE_FLAG(int, size, 0);`, which is neither a call nor a declaration. */
  function blankTypedArguments(at: number): void {
    const end = endOfMacro(code, at);
    if (at < checkedUntil || tokens[end]?.text !== ';' || !looksLikeMacro(tokens[at]!.text)) return;
    checkedUntil = end;
    const isType = ({ text }: Token) => BUILT_IN_TYPES.has(text) || TAGS.has(text) || SPECIFIERS.has(text);
    if (tokens.slice(at, end).some(isType)) blank(at + 2, end - 1);
  }

  /** As in `for_each(a, b) {`, `TRY {`, or `TRACE(a)` alone on its line. */
  function endStatement(at: number): void {
    const end = endOfMacro(code, at);
    const [word, next] = [tokens[at]!.text, tokens[end]];
    if (!next || isKeyword(word) || BUILT_IN_TYPES.has(word)) return;
    const endsLine = next.kind === 'word' && text.slice(tokens[end - 1]!.end, next.start).includes('\n');
    const isCall = end > at + 1 && !word.includes('CATCH');
    if (isCall && (next.text === '{' || endsLine)) unended.push(next);
    else if (looksLikeMacro(word) && (next.text === '{' || OPENERS.has(next.text))) blank(at, end);
  }

  const blocks: Block[] = [{ declares: true, className: undefined }];
  /** Of the declaration or statement so far. */
  let words: string[] = [];
  let [bracketEnd, headEnd, checkedUntil, hasValue] = [-1, 0, 0, false];
  let last: Token | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const block = blocks.at(-1)!;
    const starts = isBoundary(last) && (last?.text !== ':' || block.declares);
    if (token.kind === 'word' && !blanked.has(token)) {
      if (!block.declares && (starts || last?.text === 'else' || token === unended.at(-1))) endStatement(at);
      if (block.declares && starts && at > bracketEnd) blankTypedArguments(at);
      if (last?.text === 'if' && looksLikeMacro(token.text)) blank(at, at + 1);
      if (at >= headEnd && !blanked.has(token)) {
        const declares = block.declares && !hasValue && at > bracketEnd && !words.slice(-2).includes('(');
        const { macros, end } = macrosInHead(code, at, {
          className: block.className,
          declares,
          isInCode: !block.declares,
        });
        for (const { from, to } of macros) blank(from, to);
        headEnd = end;
      }
    }
    if (blanked.has(token)) continue;
    last = token;
    if (token.text === '{') blocks.push(blockAfter(words));
    if (token.text === '}' && blocks.length > 1) blocks.pop();
    if (/^[;{}]$/.test(token.text)) [words, hasValue, bracketEnd] = [[], false, -1];
    else if (at > bracketEnd) {
      words.push(token.text);
      hasValue ||= token.text === '=' && !words.slice(-3).includes('operator');
      bracketEnd = code.partners.get(at) ?? -1;
      const opensParameters = token.text === '(' && block.declares && !hasValue && bracketEnd >= checkedUntil;
      if (opensParameters) blankAfterParameters(bracketEnd + 1);
    }
  }
  return { blanked, unended };
}
