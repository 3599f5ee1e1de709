// Chooses among the branches of `#if`, without knowing what is defined.
import { partsOf, type Token } from './tokens.js';

const isConditional = (name: string) => /^(if|elif)(n?def)?$|^(else|endif)$/.test(name);

/** All but what lies in `#if 0`, or in the `#else` of `#if 1`. No build ever sees that. */
export function liveTokens(tokens: readonly Token[]): Token[] {
  const open: { isDead: boolean; isSettled: boolean }[] = [];
  return tokens.filter((token) => {
    const parts = token.kind === 'directive' ? partsOf(token) : undefined;
    if (!parts || !isConditional(parts.name)) return !open.at(-1)?.isDead;
    const { name, rest } = parts;
    const isSettled = name.startsWith('if') ? open.at(-1)?.isDead : open.pop()?.isSettled;
    if (name !== 'endif') open.push({ isDead: isSettled || rest === '0', isSettled: isSettled || rest === '1' });
    return true;
  });
}

const DEPTHS: Record<string, number> = { '{': 1, '(': 1, '}': -1, ')': -1 };
/** After one of these, or at the start, a declaration or a statement may begin. */
export const isBoundary = (token: Token | undefined) => token === undefined || /^[;{}:]$/.test(token.text);

/** How far the tokens have been read. */
interface Place {
  readonly count: number;
  readonly depth: number;
  readonly last: Token | undefined;
}

/**
 * The tokens without the conditional lines, so that branches follow each other. Where that would be no code, as when
 * each opens the same function or goes on with the same expression, only the first is kept.
 */
export function withoutConditionals(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  const open: { start: Place; firstEnd?: Place; areWhole: boolean }[] = [];
  let depth = 0;
  let last: Token | undefined;
  for (const token of tokens) {
    const name = token.kind === 'directive' ? partsOf(token).name : undefined;
    if (name === undefined || !isConditional(name)) {
      kept.push(token);
      if (token.kind === 'mark') depth += DEPTHS[token.text] ?? 0;
      if (name === undefined) last = token;
      continue;
    }
    const here = { count: kept.length, depth, last };
    if (name.startsWith('if')) open.push({ start: here, areWhole: true });
    const group = open.at(-1);
    if (!group || name.startsWith('if')) continue;
    const hasCode = last !== group.start.last;
    group.areWhole &&= depth === group.start.depth && (!hasCode || isBoundary(last) || last!.text === ',');
    if (hasCode) group.firstEnd ??= here;
    if (name !== 'endif') continue;
    open.pop();
    if (group.areWhole || !group.firstEnd) continue;
    kept.length = group.firstEnd.count;
    ({ depth, last } = group.firstEnd);
  }
  return kept;
}
