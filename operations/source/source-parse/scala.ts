import type { ScalaImport } from '../relations.js';
import type { SyntaxNode } from '../types.js';
import { anyKind, type Extractor, type Fact, nameOf } from './fact.js';

const TYPES = ['class', 'object', 'trait', 'enum'].map((kind) => `${kind}_definition`);
const PACKAGES = ['package_clause', 'package_object'];
const MAX_NESTING = 64;

const dotted = (...parts: (string | undefined)[]) => parts.filter(Boolean).join('.');

/** `import a.b.C, d.{E, F => G, _}` is a flat list of names, dots and commas. */
function* selectorsOf(declaration: SyntaxNode): Iterable<Pick<Fact, 'node' | 'name' | 'form'> & { alias?: string }> {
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

function* importsIn(root: SyntaxNode): Iterable<Fact> {
  const objects = root.findAll({ rule: anyKind('object_definition', 'enum_definition') });
  const ownNames = new Set(objects.map((node) => nameOf(node.field('name'))));
  // Matches come in the order of the text, so what encloses each is known without walking up from it.
  const open: { name: string; end: number }[] = [];
  for (const node of root.findAll({ rule: anyKind('import_declaration', 'export_declaration', ...PACKAGES) })) {
    while (open.length > 0 && open[0]!.end <= node.range().start.index) open.shift();
    const block = (node.field('body') ? node : node.parent()!).range().end;
    if (PACKAGES.includes(node.kind())) {
      if (open.length < MAX_NESTING)
        open.unshift({ name: dotted(open[0]?.name, nameOf(node.field('name'))), end: block.index });
      continue;
    }
    for (const { alias, ...selector } of selectorsOf(node)) {
      const detail: ScalaImport = {
        packages: open.map(({ name }) => name),
        alias,
        lastLine: block.line + 1,
        startsInFile: ownNames.has(selector.name.split('.')[0]!),
      };
      yield { ...selector, kind: 'import', scope: open[0]?.name, detail: JSON.stringify(detail) };
    }
  }
}

export const scala: Extractor = (root) => [...declaredIn(root, [], 0), ...importsIn(root)];
