import type { SyntaxNode } from '../types.js';

/** `has` with no condition matches any child. */
const LEAF = { not: { has: { all: [] } } };

/**
 * Matches what the parser skipped, and each token that it made up, which has no text. Only leaves are asked for their
 * text, since reading it costs its length.
 */
export const POSSIBLE_ERROR = { any: [{ kind: 'ERROR' }, { all: [LEAF, { regex: '^$' }] }] };

/** Whether a node has the marks that `POSSIBLE_ERROR` looks for. */
export function isPossibleError(node: SyntaxNode): boolean {
  if (node.is('ERROR')) return true;
  if (!node.isLeaf()) return false;
  const { start, end } = node.range();
  return start.index === end.index;
}

/** Of a possible error. An empty file, and the inside of an empty string, have no text either. */
export const isError = (node: SyntaxNode, root: SyntaxNode) =>
  node.is('ERROR') || (node.id() !== root.id() && !node.kind().endsWith('_content'));

export const syntaxErrorsIn = (root: SyntaxNode) =>
  root.findAll({ rule: POSSIBLE_ERROR }).filter((node) => isError(node, root));
