import type { Grammar, SyntaxNode } from './types.js';

/** A parse cannot be interrupted, and a larger file is all but always generated. */
export const MAX_PARSED_BYTES = 2 ** 20;

const TYPE_STAR = /(?<=^export )type(?= \*)/gm;
const GAPS: Partial<Record<Grammar, RegExp>> = {
  kotlin: /\bfun(?= interface )/g,
  typescript: TYPE_STAR,
  tsx: TYPE_STAR,
};

/** Blanks a common keyword that the grammar does not know in its place. Every offset stays. */
export function withinGrammar(grammar: Grammar, text: string): string {
  return GAPS[grammar] ? text.replace(GAPS[grammar], (word) => ' '.repeat(word.length)) : text;
}

/** A token that the parser made up has no text. Only leaves are asked, since reading a node's text costs its length. */
const MADE_UP = { all: [{ not: { has: { nthChild: 1 } } }, { regex: '^$' }] };

export function hasSyntaxError(root: SyntaxNode): boolean {
  // An empty file, and the inside of an empty string, have no text either.
  const isError = (node: SyntaxNode) => node.is('ERROR') || (node.id() !== root.id() && !/_content$/.test(node.kind()));
  return root.findAll({ rule: { any: [{ kind: 'ERROR' }, MADE_UP] } }).some(isError);
}
