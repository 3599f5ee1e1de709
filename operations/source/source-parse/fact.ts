import type { SyntaxNode } from '../types.js';

export interface Fact {
  readonly node: Pick<SyntaxNode, 'range'>;
  readonly kind: 'import' | 'path' | 'package' | 'class' | 'symbol' | 'file_class';
  readonly name: string;
  readonly form?: 'plain' | 'all' | 'member' | 'mod' | 'file' | 'absolute' | 'computed';
  readonly scope?: string;
  readonly detail?: string;
}

/** `written` is the tree before Rust's macros were opened. */
export type Extractor = (root: SyntaxNode, written: SyntaxNode) => Iterable<Fact>;

export const anyKind = (...kinds: string[]) => ({ any: kinds.map((kind) => ({ kind })) });
export const childOf = (node: SyntaxNode, ...kinds: string[]) =>
  node.children().find((child) => kinds.includes(child.kind()));

/** A qualified name without the spaces, comments and quoting that may stand in it. */
export const nameOf = (node: SyntaxNode | null | undefined) =>
  node?.text().replace(/\/\*.*?\*\/|\/\/.*|[\s`]|\br#/g, '') ?? '';

/** Those of these nodes that are of these kinds, by their `name` field. */
export function classesIn(nodes: readonly SyntaxNode[], ...kinds: string[]): Fact[] {
  return nodes
    .filter((node) => kinds.includes(node.kind()))
    .flatMap((declaration): Fact[] => {
      const node = declaration.field('name');
      return node ? [{ node, kind: 'class', name: nameOf(node) }] : [];
    });
}
