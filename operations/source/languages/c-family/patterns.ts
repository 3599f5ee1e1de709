// What `patterns` needs to know of C and C++.
import type { Language, LocalNameKinds } from '../language.js';

export const localNames: LocalNameKinds = {
  binders: /^(declaration|for_range_loop)$/,
  nameFields: ['declarator'],
  bindingLists: /^(reference|structured_binding)_declarator$/,
};

/** Whether the first bracket after a name is the one that the pattern ends with. */
function isOneCall(pattern: string): boolean {
  if (!/^[\w$:]+\s*\(/.test(pattern)) return false;
  let depth = 0;
  for (const { 0: token, index } of pattern.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[()]/g)) {
    if (token === '(') depth++;
    if (token === ')' && --depth === 0) return index === pattern.length - 1;
  }
  return false;
}

/** On its own, `f(x)` parses as a declaration. */
export const patternContext: NonNullable<Language['patternContext']> = (pattern) => {
  if (!isOneCall(pattern.trim()) || /^\s*(if|for|while|switch|return)\b/.test(pattern)) return undefined;
  const selector = /^\s*sizeof\b/.test(pattern) ? 'sizeof_expression' : 'call_expression';
  return { context: `int value = ${pattern};`, selector };
};
