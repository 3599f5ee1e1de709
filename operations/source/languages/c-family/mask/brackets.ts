import type { Token } from '../tokens.js';

const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** For the index of each opening bracket, that of its partner. A `<` has one if it could open a template's arguments. */
export function bracketsOf(tokens: readonly Token[]): Map<number, number> {
  const partners = new Map<number, number>();
  const open: number[] = [];
  const innermost = () => tokens[open.at(-1)!]?.text;
  for (let at = 0; at < tokens.length; at++) {
    const { kind, text } = tokens[at]!;
    if (kind !== 'mark' || !';()[]{}<>'.includes(text)) continue;
    if (/^[;{})\]]$/.test(text)) while (innermost() === '<') open.pop();
    if (text === '}') while (open.length > 0 && innermost() !== '{') open.pop();
    if (/^[{([]$/.test(text) || (text === '<' && tokens[at - 1]?.kind === 'word')) open.push(at);
    else if (open.length > 0 && innermost() === (text === '>' ? '<' : OPENERS[text])) partners.set(open.pop()!, at);
  }
  return partners;
}
