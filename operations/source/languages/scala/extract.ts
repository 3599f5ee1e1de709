import { anyKind, clipped, type Extractor, type Fact, nameOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { qualifiedNamesIn } from '../jvm/qualified-names.js';
import type { ImportDetail } from './import-detail.js';

const TYPES = ['class', 'object', 'trait', 'enum'].map((kind) => `${kind}_definition`);
const PACKAGES = ['package_clause', 'package_object'];
const OBJECTS = ['object_definition', 'enum_definition'];
const IMPORTS = ['import_declaration', 'export_declaration'];
/** A qualified name in one of these is no use of a class. */
const SKIPPED = ['comment', 'block_comment', 'string', 'interpolated_string', 'import_declaration'];
const MAX_NESTING = 64;

const dotted = (...parts: (string | undefined)[]) => clipped(parts.filter(Boolean).join('.'));

/** `import a.b.C, d.{E, F => G, _}` is a flat list of names, dots and commas. */
function* selectorsOf(declaration: SyntaxNode): Iterable<Pick<Fact, 'node' | 'name' | 'form'> & { alias?: string }> {
  let path: SyntaxNode[] = [];
  for (const part of [...declaration.children().slice(1), undefined]) {
    if (part && !part.is(',')) {
      if (part.isNamed() && !/comment$/.test(part.kind())) path.push(part);
      continue;
    }
    const last = path.pop();
    const prefix = clipped(path.map(nameOf).join('.'));
    for (const node of last?.is('namespace_selectors') ? last.namedChildren() : last ? [last] : []) {
      if (/comment$/.test(node.kind())) continue;
      const name = nameOf(node.field('name') ?? node);
      if (node.is('namespace_wildcard')) yield { node, name: prefix, form: 'all' };
      else yield { node, name: dotted(prefix, name), alias: nameOf(node.field('alias')) || name };
    }
    path = [];
  }
}

/** `package a.b` and then `package c` declare `a.b.c`, and only open `a.b`. `outer` has the innermost first. */
function* declaredIn(body: SyntaxNode, outer: readonly string[], depth: number): Iterable<Fact> {
  const declaring = (node: SyntaxNode, [name = '', ...opened]: readonly string[]): Fact => ({
    node,
    kind: 'package',
    name,
    detail: opened.join(' '),
  });
  let [open, clause]: [readonly string[], SyntaxNode?] = [outer];
  for (const node of body.children()) {
    const name = nameOf(node.field('name') ?? node.field('pattern'));
    if (PACKAGES.includes(node.kind())) {
      const within = [dotted(open[0], name), ...open.slice(0, MAX_NESTING)];
      const inner = depth < MAX_NESTING ? node.field('body') : null;
      if (inner) yield* [declaring(node.field('name') ?? node, within), ...declaredIn(inner, within, depth + 1)];
      else [open, clause] = [within, node];
    } else if (/_definition$/.test(node.kind()) && name) {
      const kind = TYPES.includes(node.kind()) ? 'class' : 'symbol';
      yield { node: node.field('name') ?? node, kind, name, scope: open[0] };
    }
  }
  if (clause) yield declaring(clause, open);
}

/** The node that each of these lies directly in, by its id. To ask each for its parent would cost its depth. */
function parentsOf(nodes: readonly SyntaxNode[], root: SyntaxNode): Map<number, SyntaxNode> {
  const parents = new Map(root.children().map((child) => [child.id(), root]));
  if (nodes.every((node) => parents.has(node.id()))) return parents;
  // On its own, `has` would give the child that it found.
  for (const parent of root.findAll({ rule: { all: [{ has: anyKind(...IMPORTS, ...PACKAGES) }] } }))
    for (const child of parent.children()) parents.set(child.id(), parent);
  return parents;
}

function* importsIn(root: SyntaxNode, clauses: readonly SyntaxNode[], ownNames: ReadonlySet<string>): Iterable<Fact> {
  const parents = parentsOf(clauses, root);
  // Clauses come in the order of the text, so the packages around each are known without walking up from it.
  const open: { name: string; end: number }[] = [];
  for (const node of clauses) {
    while (open.length > 0 && open[0]!.end <= node.range().start.index) open.shift();
    const block = (node.field('body') ? node : parents.get(node.id())!).range().end;
    if (PACKAGES.includes(node.kind())) {
      if (open.length < MAX_NESTING)
        open.unshift({ name: dotted(open[0]?.name, nameOf(node.field('name'))), end: block.index });
      continue;
    }
    for (const { alias, ...selector } of selectorsOf(node)) {
      const detail: ImportDetail = {
        packages: open.map(({ name }) => name),
        alias,
        lastLine: block.line + 1,
        startsInFile: ownNames.has(selector.name.split('.')[0]!),
      };
      yield { ...selector, kind: 'import', scope: open[0]?.name, detail: JSON.stringify(detail) };
    }
  }
}

export const extractor: Extractor = {
  wanted: [anyKind(...OBJECTS, ...IMPORTS, ...PACKAGES, ...SKIPPED)],
  *facts({ root, found }) {
    const ofKinds = (...kinds: string[]) => found.filter((node) => kinds.includes(node.kind()));
    const ownNames = new Set(ofKinds(...OBJECTS).map((node) => nameOf(node.field('name'))));
    yield* declaredIn(root, [], 0);
    yield* importsIn(root, ofKinds(...IMPORTS, ...PACKAGES), ownNames);
    yield* qualifiedNamesIn(root, ofKinds(...SKIPPED));
  },
};
