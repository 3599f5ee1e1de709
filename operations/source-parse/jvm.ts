import type { SyntaxNode } from '../../src/sdk/index.js';
import { childOf, classesIn, type Extractor, type Fact, nameOf } from './fact.js';

const JAVA_TYPES = ['class', 'interface', 'enum', 'record', 'annotation_type'].map((kind) => `${kind}_declaration`);
const SCALA_TYPES = ['class', 'object', 'trait', 'enum'].map((kind) => `${kind}_definition`);
const MAX_NESTING = 64;

const dotted = (...parts: string[]) => parts.filter(Boolean).join('.');

export const java: Extractor = function* (root) {
  let scope = '';
  for (const node of root.children()) {
    const name = () => nameOf(childOf(node, 'scoped_identifier', 'identifier'));
    if (node.is('package_declaration')) {
      scope = name();
      yield { node, kind: 'package', name: scope };
    } else if (node.is('import_declaration'))
      yield { node, kind: 'import', name: name(), form: childOf(node, 'asterisk') ? 'all' : 'plain' };
    else for (const fact of classesIn([node], ...JAVA_TYPES)) yield { ...fact, scope };
  }
};

export const kotlin: Extractor = function* (root) {
  let scope = '';
  for (const top of root.children().flatMap((node) => (node.is('import_list') ? node.children() : [node]))) {
    const node = childOf(
      childOf(top, 'variable_declaration') ?? top,
      'identifier',
      'type_identifier',
      'simple_identifier',
    );
    if (!node) continue;
    const [kind, name] = [top.kind(), nameOf(node)];
    if (kind === 'package_header') {
      scope = name;
      yield { node, kind: 'package', name };
    } else if (kind === 'import_header')
      yield { node, kind: 'import', name, form: childOf(top, 'wildcard_import') ? 'all' : 'plain' };
    else if (/^(class|object)_declaration$/.test(kind)) yield { node, kind: 'class', name, scope };
    else if (/^((function|property)_declaration|type_alias)$/.test(kind)) yield { node, kind: 'symbol', name, scope };
  }
};

/** `import a.b.C, d.{E, F => G, _}` is a flat list of names, dots and commas. */
function* scalaImports(declaration: SyntaxNode, scope: string): Iterable<Fact> {
  let path: SyntaxNode[] = [];
  for (const part of [...declaration.children().slice(1), undefined]) {
    if (part && !part.is(',')) {
      if (part.isNamed() && !/comment$/.test(part.kind())) path.push(part);
      continue;
    }
    const last = path.pop();
    const prefix = path.map(nameOf).join('.');
    for (const node of last?.is('namespace_selectors') ? last.namedChildren() : last ? [last] : []) {
      if (/comment$/.test(node.kind())) continue;
      if (node.is('namespace_wildcard')) yield { node, kind: 'import', name: prefix, form: 'all', scope };
      else yield { node, kind: 'import', name: dotted(prefix, nameOf(node.field('name') ?? node)), scope };
    }
    path = [];
  }
}

/** `package a.b` and then `package c` declare `a.b.c`, and not `a.b`. */
function* scalaPackage(body: SyntaxNode, outer: string, depth: number): Iterable<Fact> {
  let [scope, clause]: [string, SyntaxNode?] = [outer];
  for (const node of body.children()) {
    const name = nameOf(node.field('name') ?? node.field('pattern'));
    const isPackage = node.is('package_clause') || node.is('package_object');
    const inner = isPackage && depth < MAX_NESTING ? node.field('body') : null;
    if (inner) {
      yield { node: node.field('name') ?? node, kind: 'package', name: dotted(scope, name) };
      yield* scalaPackage(inner, dotted(scope, name), depth + 1);
    } else if (isPackage) [scope, clause] = [dotted(scope, name), node];
    else if (/_definition$/.test(node.kind()) && name)
      yield {
        node: node.field('name') ?? node,
        kind: SCALA_TYPES.includes(node.kind()) ? 'class' : 'symbol',
        name,
        scope,
      };
  }
  if (clause) yield { node: clause, kind: 'package', name: scope };
}

export const scala: Extractor = function* (root) {
  const declared = [...scalaPackage(root, '', 0)];
  yield* declared;
  const scope = declared.findLast(({ kind }) => kind === 'package')?.name ?? '';
  for (const declaration of root.findAll({ rule: { kind: 'import_declaration' } }))
    yield* scalaImports(declaration, scope);
};
