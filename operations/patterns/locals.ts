// Tells the names that code binds for itself, which are incidental to a pattern, from all others.
import type { LocalNameKinds, SyntaxNode } from '../source/index.js';
import { firstAtOrAfter, type Span, spanOf } from './spans.js';

/** The kinds of node that most grammars share. Each language adds its own. */
const SHARED = {
  functions: /function|method|lambda|closure/,
  binders:
    /declarator$|_declaration$|_definition$|parameter$|^(assignment|catch_\w+|for_\w*(statement|expression|clause))$/,
  bindingLists: /parameters$/,
  nameLists: /_pattern$/,
  variables: /^identifier$/,
};
const NAME_FIELDS = ['name', 'pattern', 'left', 'parameter'];

/** Visits a node and all below it, in the order of the text, but goes below none for which `visit` gives false. */
function walk(top: SyntaxNode, visit: (node: SyntaxNode) => boolean): void {
  for (const pending = [top]; pending.length > 0; ) {
    const node = pending.pop()!;
    if (visit(node)) for (const child of node.children().reverse()) pending.push(child);
  }
}

/** In a list of names, what precedes `as` is an expression, and what follows `=` is a default value. */
function namePartsOf(list: SyntaxNode): SyntaxNode[] {
  const children = list.children();
  const kinds = children.map((child) => child.kind());
  return children.slice(kinds.indexOf('as') + 1, kinds.includes('=') ? kinds.indexOf('=') : undefined);
}

/** The local names of one file. */
export class LocalNames {
  readonly #root: SyntaxNode;
  readonly #kinds: LocalNameKinds;
  readonly #namesByScope = new Map<number, Set<string>>();
  #outermostFunctions: (Span & { node: SyntaxNode })[] | undefined;

  constructor(root: SyntaxNode, kinds: LocalNameKinds = {}) {
    this.#root = root;
    this.#kinds = kinds;
  }

  #is(group: keyof typeof SHARED, kind: string): boolean {
    return SHARED[group].test(kind) || (this.#kinds[group]?.test(kind) ?? false);
  }

  /** The outermost function around a hit, or else the hit. To ask each hit for its ancestors would cost its depth. */
  #scopeOf(hit: SyntaxNode): SyntaxNode {
    if (!this.#outermostFunctions) {
      const functions: SyntaxNode[] = [];
      walk(this.#root, (node) => {
        if (node.isLeaf()) return false;
        if (!this.#is('functions', node.kind())) return true;
        functions.push(node);
        return false;
      });
      this.#outermostFunctions = functions.map((node) => ({ node, ...spanOf(node) }));
    }
    const { start, end } = spanOf(hit);
    const before = this.#outermostFunctions[firstAtOrAfter(this.#outermostFunctions, start + 1) - 1];
    return before && before.end >= end ? before.node : hit;
  }

  /** The nodes in which a node states the names that it binds. */
  #bindingPartsOf(node: SyntaxNode): SyntaxNode[] {
    const kind = node.kind();
    if (this.#is('bindingLists', kind)) return [node];
    if (!this.#is('binders', kind)) return [];
    const fields = [...NAME_FIELDS, ...(this.#kinds.nameFields ?? [])].flatMap((field) => node.fieldChildren(field));
    if (fields.length > 0 || !this.#kinds.bindsByPosition) return fields;
    const first = node.children().find((child) => this.#kinds.variables?.test(child.kind()));
    return first ? [first] : [];
  }

  #namesBoundIn(scope: SyntaxNode): Set<string> {
    const pending: SyntaxNode[] = [];
    walk(scope, (node) => {
      if (node.isLeaf()) return false;
      for (const part of this.#bindingPartsOf(node)) pending.push(part);
      return true;
    });
    const names = new Set<string>();
    const openedLists = new Set<number>();
    for (const node of pending) {
      const kind = node.kind();
      if (this.#is('variables', kind)) names.add(node.text());
      else if ((this.#is('nameLists', kind) || this.#is('bindingLists', kind)) && !openedLists.has(node.id())) {
        openedLists.add(node.id());
        for (const part of namePartsOf(node)) pending.push(part);
      }
    }
    return names;
  }

  /** Gives a test of whether a leaf of a hit is a name that the hit, or a function around it, binds. */
  testFor(hit: SyntaxNode): (leaf: SyntaxNode, isMember: boolean) => boolean {
    const scope = this.#scopeOf(hit);
    const names = this.#namesByScope.get(scope.id()) ?? this.#namesBoundIn(scope);
    this.#namesByScope.set(scope.id(), names);
    const ownName = this.#is('binders', hit.kind()) ? hit.field('name')?.id() : undefined;
    return (leaf, isMember) =>
      leaf.id() === ownName || (!isMember && this.#is('variables', leaf.kind()) && names.has(leaf.text()));
  }
}
