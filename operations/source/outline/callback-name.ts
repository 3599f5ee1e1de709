const MOST_LOOKED_BACK = 200;
const MOST_QUOTED = 60;
/** A call, with brackets, with only a block, or as Ruby writes it. */
const CALLEE = /(?<![\p{L}\p{N}_$.])[\p{L}_$][\p{L}\p{N}_$.]*(?=\s*\(| +['"]|\s*\{$|\s.*\bdo$)/u;
const QUOTED = /(['"`])((?:(?!\1).)+)\1/;
/** An argument on a line of its own, after those before it. */
const AFTER_ARGUMENTS = /[(,]\s*\n\s*$/;

/** Names a closure that lies in no function after the call that it is given to, and that call's first string. */
export function callbackName(text: string, start: number): string {
  const before = text.slice(Math.max(0, start - MOST_LOOKED_BACK), start);
  const from = before.lastIndexOf('\n', AFTER_ARGUMENTS.test(before) ? before.lastIndexOf('(') : before.length);
  const call = before.slice(from + 1) + (/^(do|\{)/.exec(text.slice(start, start + 2))?.[0] ?? '');
  if (/\bexport\s+default\s+$/.test(call)) return 'default';
  const callee = CALLEE.exec(call)?.[0];
  const argument = QUOTED.exec(call)?.[2]?.slice(0, MOST_QUOTED) ?? '';
  // A cut may have split a surrogate pair.
  return callee ? `${callee}(${argument})`.replace(/\p{Cs}/gu, '') : '(anonymous)';
}
