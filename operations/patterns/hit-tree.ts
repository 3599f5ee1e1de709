// Turns a hit's syntax into a `Tree`.
import type { SyntaxNode } from '../source/index.js';
import { spanOf } from './spans.js';
import type { Tree } from './tree.js';

export const MAX_NODES = 2_000;
export const MAX_DEPTH = 100;
const PUNCTUATION = /^[;,(){}[\].:]?$/;

/** A leaf with its neighbours, which the parser could only find again by walking down from the file's root. */
export interface Leaf {
  readonly node: SyntaxNode;
  /** Undefined if the leaf is the whole hit. */
  readonly parent: SyntaxNode | undefined;
  readonly previous: SyntaxNode | undefined;
}

type Draft = { -readonly [K in keyof Tree]: Tree[K] };

/**
 * Undefined if the hit is too large. `rolesFor` is only called for one that is not, and gives what finds each leaf's
 * role. `childrenOf` lets hits that lie in each other share the cost of a node with very many children.
 */
export function treeOf(
  hit: SyntaxNode,
  childrenOf: (node: SyntaxNode) => readonly SyntaxNode[],
  rolesFor: () => (leaf: Leaf) => Tree['role'],
): Tree | undefined {
  const origin = spanOf(hit).start;
  const leaves: [Leaf, Draft][] = [];
  let nodes = 0;
  let comments = false;

  /** Undefined for a comment or punctuation, and once the hit has proved too large. */
  function convert(at: Leaf, depth: number): Tree | undefined {
    const { node } = at;
    const kind = node.kind();
    comments ||= kind.includes('comment');
    if (kind.includes('comment') || (!node.isNamed() && PUNCTUATION.test(node.text()))) return undefined;
    nodes += depth > MAX_DEPTH ? MAX_NODES : 1;
    if (nodes > MAX_NODES) return undefined;
    const { start, end } = spanOf(node);
    const place = { kind, start: start - origin, end: end - origin };
    const parts = childrenOf(node);
    const isString = kind.includes('string') && !parts.some((part) => /substitution|interpolat/.test(part.kind()));
    if (parts.length === 0 || isString) {
      const token = isString ? node.text().replace(/^'([^"]*)'$/s, '"$1"') : node.text();
      const leaf: Draft = { ...place, token, role: undefined, children: [] };
      leaves.push([at, leaf]);
      return leaf;
    }
    const children: Tree[] = [];
    for (let index = 0; index < parts.length && nodes <= MAX_NODES; index++) {
      const child = convert({ node: parts[index]!, parent: node, previous: parts[index - 1] }, depth + 1);
      if (child) children.push(child);
    }
    return { ...place, children };
  }

  const tree = convert({ node: hit, parent: undefined, previous: undefined }, 0);
  if (nodes > MAX_NODES) return undefined;
  const roleOf = rolesFor();
  for (const [leaf, draft] of leaves) draft.role = roleOf(leaf);
  return { ...(tree ?? { kind: hit.kind(), start: 0, end: 0, children: [] }), comments };
}
