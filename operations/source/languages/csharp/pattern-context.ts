import type { Language } from '../language.js';

const MEMBER = /^\s*(public|protected|private|internal)\b/;

/** At the top of a file, a member is misread, and `await` is a mere name. */
export const patternContext: Language['patternContext'] = (pattern, parse) => {
  if (/^\s*await\b[^;]*$/.test(pattern)) return { context: `var _ = ${pattern};`, selector: 'await_expression' };
  if (!MEMBER.test(pattern)) return undefined;
  const context = `class A { ${pattern} }`;
  const member = parse(context.replaceAll('$', '_')).namedChildren()[0]?.field('body')?.namedChildren()[0];
  // The selector would take the class around it for a class.
  return member && !member.is('class_declaration') ? { context, selector: member.kind() } : undefined;
};
