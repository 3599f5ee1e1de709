// What a language's extractor is given and gives back, and the helpers that extractors share.
import type { SyntaxNode } from '../types.js';

/** A longer name is cut. */
export const MAX_NAME = 500;

/** One row of the `FACTS` relation, with the node whose span it gets. */
export interface Fact {
  readonly node: Pick<SyntaxNode, 'range'>;
  /** import, path, package, class or symbol; or a kind that only the language's own resolver reads. */
  readonly kind: string;
  readonly name: string;
  /** plain (the default), all or computed; or a form that only the language's own resolver reads. */
  readonly form?: string;
  readonly scope?: string;
  readonly detail?: string;
}

export interface ParsedFile {
  readonly root: SyntaxNode;
  /** The nodes that match the extractor's `wanted`, in the order of the text, and each before those within it. */
  readonly found: readonly SyntaxNode[];
  readonly text: string;
  /** Parses a rewritten text in the same language. */
  reparse(text: string): ParsedFile;
}

/**
 * To keep its time linear in a file's size, an extractor never asks a node for its parent, ancestors or siblings, nor a
 * rule for `inside` or `nthChild`: the parser finds each by walking down from the root. And where nodes may nest, it
 * takes their text with `textOf`, and puts no `regex` on them, since both `text()` and `regex` copy the whole node.
 */
export interface Extractor {
  /** ast-grep rules. One walk of the tree finds their matches and the syntax errors. */
  readonly wanted: readonly object[];
  /** Whether it reads imports without the grammar, so that no syntax error can hide one. */
  readonly findsImportsInText?: boolean;
  facts(file: ParsedFile): Iterable<Fact>;
}

/** A rule that matches a node of any of these kinds. */
export const anyKind = (...kinds: string[]) => ({ any: kinds.map((kind) => ({ kind })) });

export const childOf = (node: SyntaxNode, ...kinds: string[]) =>
  node.children().find((child) => kinds.includes(child.kind()));

export function textOf(node: SyntaxNode, { text }: ParsedFile): string {
  const { start, end } = node.range();
  return text.slice(start.index, end.index);
}

/** Keeps just enough of a name to show that it is too long, so that one which many facts repeat stays cheap. */
export const clipped = (name: string) => name.slice(0, MAX_NAME + 1);

/** A qualified name without the spaces, comments and quoting that may stand in it. */
export const nameOf = (node: SyntaxNode | null | undefined) =>
  clipped(node?.text().replace(/\/\*.*?(?:\*\/|$)|\/\/.*|[\s`]|\br#/gm, '') ?? '');

/** A `class` fact for each node of these kinds, named by its `name` field. */
export function classesIn(nodes: readonly SyntaxNode[], ...kinds: string[]): Fact[] {
  return nodes
    .filter((node) => kinds.includes(node.kind()))
    .flatMap((declaration): Fact[] => {
      const node = declaration.field('name');
      return node ? [{ node, kind: 'class', name: nameOf(node) }] : [];
    });
}
