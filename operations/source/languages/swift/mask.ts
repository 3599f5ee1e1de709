// The grammar is older than Swift 6, and takes `#if` in only a few places.
import { type Token, tokensOf } from './tokens.js';

const DIRECTIVE = /^#(if|elseif|else|endif|error|warning)$/;
/** They stand before a type or a value. Anywhere else they are names. */
const MODIFIER = /^(sending|isolated|consume|copy|borrowing|consuming|unsafe|__owned|__shared)$/;
const BEFORE_MODIFIER = /^([:=>(,]|return|try)$/;

/** From a token's start up to `end`, the text becomes spaces, or else a `filler` of the same length. */
type Change = { readonly end: number; readonly filler?: string } | undefined;

function changeAt(tokens: readonly Token[], at: number, text: string): Change {
  const [last = '', token, next] = [tokens[at - 1]?.text, tokens[at]!, tokens[at + 1]];
  const { text: word, start, end } = token;
  const endsLine = (index: number) => text.slice(tokens[index]!.end, tokens[index + 1]?.start).includes('\n');
  if (DIRECTIVE.test(word)) {
    // Each branch is whole code, so they can follow each other.
    let until = at;
    const isJoined = () => /^[&|(]$/.test(tokens[until]!.text) || /^[&|)]$/.test(tokens[until + 1]!.text);
    while (tokens[until + 1] && (!endsLine(until) || isJoined())) until++;
    return { end: tokens[until]!.end };
  }
  if (!next) return undefined;
  if (word === 'nonisolated' && tokens[at + 3]?.text === ')' && next.text === '(') return { end: tokens[at + 3]!.end };
  if (word === '(' && last === 'throws') {
    const close = tokens.slice(at, at + 8).find((it) => it.text === ')');
    return close && { end: close.end };
  }
  // The empty tuple as all that a case does, or as the value in a pattern.
  if (word === '(' && next.text === ')' && next.start === end) {
    if (last === ':' && endsLine(at + 1)) return { end: next.end, filler: '[]' };
    if (tokens[at + 2]?.text === ':' && tokens[at - 3]?.text === 'case') return { end: next.end };
  }
  if ((word === 'try' || word === 'await') && next.kind === 'word')
    return last === 'switch' || (last === 'try' && tokens[at - 2]?.text === 'switch') ? { end } : undefined;
  if (MODIFIER.test(word) && BEFORE_MODIFIER.test(last) && next.start > end && !endsLine(at))
    return /^(?!(as|is|in|else)$)[\p{L}_@([]/u.test(next.text) ? { end } : undefined;
  // The first character of `= #isolation`, and of `~Copyable`.
  const isDefault = word.startsWith('#') && last === '=' && /^[,)]$/.test(next.text);
  return isDefault || (word === '~' && /^(Copyable|Escapable)$/.test(next.text)) ? { end: start + 1 } : undefined;
}

export function maskNewerSyntax(text: string): string {
  const tokens = tokensOf(text);
  const pieces: string[] = [];
  let copied = 0;
  for (const [at, { start }] of tokens.entries()) {
    const change = start < copied ? undefined : changeAt(tokens, at, text);
    if (!change) continue;
    pieces.push(text.slice(copied, start), change.filler ?? text.slice(start, change.end).replace(/[^\r\n]/g, ' '));
    copied = change.end;
  }
  return pieces.join('') + text.slice(copied);
}
