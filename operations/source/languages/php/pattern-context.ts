import type { Language } from '../language.js';

const MEMBER = /^\s*(public|protected|private)\b/;

/** Without `<?php`, a pattern is HTML. An expression also needs its `;`, and a member its class. */
export const patternContext: Language['patternContext'] = (pattern, parse) => {
  const code = pattern.replace(/^\s*<\?php\b/, '').trim();
  const isMember = MEMBER.test(code);
  const context = isMember ? `<?php class A { ${code} }` : `<?php ${code}\n;`;
  const [, statement, ...more] = parse(context).namedChildren();
  if (!statement || more.some((node) => !node.is('empty_statement'))) throw new Error('it is not one node');
  const isExpression = statement.is('expression_statement') && !code.endsWith(';');
  const node = (isMember ? statement.field('body') : isExpression ? statement : undefined)?.namedChildren()[0];
  return { context, selector: (node ?? statement).kind() };
};
