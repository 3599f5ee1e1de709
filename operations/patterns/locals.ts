import type { SyntaxNode } from '../source/index.js';

const FUNCTION = /function|method|lambda|closure|func_literal/;
const BINDER =
  /declarator$|_declaration$|_definition$|_item$|parameter$|_spec$|^(assignment|arrow_function|function_expression|catch_\w+|for_\w*(statement|expression|clause)|enhanced_for_statement|range_clause|let_condition|named_expression|resource)$/;
const NAME_LIST = /parameters$|_pattern$|^(expression_list|pattern_list|as_pattern_target|bindings?)$/;
const VARIABLE = /^(identifier|simple_identifier|shorthand_property_identifier(_pattern)?)$/;

function namesIn(node: SyntaxNode | null | undefined): SyntaxNode[] {
  if (!node || VARIABLE.test(node.kind())) return node ? [node] : [];
  if (!NAME_LIST.test(node.kind())) return [];
  // What follows an equals sign is a default value, and what precedes Python's `as` is an expression.
  const children = node.children().slice(node.kind() === 'as_pattern' ? 1 : 0);
  const equals = children.findIndex((child) => child.kind() === '=');
  return children.slice(0, equals === -1 ? undefined : equals).flatMap(namesIn);
}

function boundBy(node: SyntaxNode): SyntaxNode[] {
  const kind = node.kind();
  if (/parameters$|^as_pattern_target$/.test(kind)) return namesIn(node);
  if (!BINDER.test(kind)) return [];
  const fields = ['name', 'pattern', 'left', 'parameter'].flatMap((field) => node.fieldChildren(field));
  // Kotlin's grammar names no fields.
  return fields.length > 0
    ? fields.flatMap(namesIn)
    : namesIn(node.children().find((it) => it.kind() === 'simple_identifier'));
}

const scopes = new WeakMap<object, Map<number, Set<string>>>();

/** Whether a leaf of a hit is a name that the hit, or a function around it, binds. `file` keys what is remembered. */
export function localTest(hit: SyntaxNode, file: object): (leaf: SyntaxNode) => boolean {
  const scope = hit.ancestors().findLast((node) => FUNCTION.test(node.kind())) ?? hit;
  const known = scopes.get(file) ?? new Map<number, Set<string>>();
  scopes.set(file, known);
  if (!known.has(scope.id())) {
    const names = new Set<string>();
    for (const pending = [scope]; pending.length > 0; ) {
      const node = pending.pop()!;
      for (const name of boundBy(node)) names.add(name.text());
      for (const child of node.children()) if (!child.isLeaf()) pending.push(child);
    }
    known.set(scope.id(), names);
  }
  const names = known.get(scope.id())!;
  const ownName = BINDER.test(hit.kind()) ? hit.field('name')?.id() : undefined;
  return (leaf) =>
    leaf.id() === ownName || (VARIABLE.test(leaf.kind()) && names.has(leaf.text()) && leaf.prev()?.text() !== '.');
}
