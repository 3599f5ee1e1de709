import type { SyntaxNode } from '../types.js';
import { anyKind, classesIn, type Extractor, type Fact, nameOf } from './fact.js';
import { pathsIn } from './rust-paths.js';

/** A path from `crate` or `super` needs no `use`. */
const FROM_HERE = { ...anyKind('crate', 'super'), inside: anyKind('scoped_identifier', 'scoped_type_identifier') };
const WANTED = { rule: { any: [anyKind('use_declaration', 'mod_item', 'extern_crate_declaration'), FROM_HERE] } };
const MAX_NESTING = 64;

const joined = (...parts: string[]) => parts.filter(Boolean).join('::');

function* usesIn(node: SyntaxNode | null | undefined, prefix: string, depth = 0): Iterable<Omit<Fact, 'kind'>> {
  if (!node || /comment$/.test(node.kind())) return;
  if (depth > MAX_NESTING) yield { node, name: prefix, form: 'computed' };
  else if (node.is('use_list')) for (const child of node.namedChildren()) yield* usesIn(child, prefix, depth + 1);
  else if (node.is('scoped_use_list'))
    yield* usesIn(node.field('list'), joined(prefix, nameOf(node.field('path'))), depth + 1);
  else if (node.is('use_wildcard')) yield { node, name: joined(prefix, nameOf(node.namedChildren()[0])), form: 'all' };
  else
    yield {
      node,
      name: joined(prefix, nameOf(node.is('use_as_clause') ? node.field('path') : node)).replace(/::self$/, ''),
    };
}

function statedPath(item: SyntaxNode): string | undefined {
  for (let above = item.prev(); above && /attribute_item|comment$/.test(above.kind()); above = above.prev()) {
    const path = /^#\[\s*path\s*=\s*"([^"]*)"/.exec(above.text())?.[1];
    if (path) return path;
  }
  return undefined;
}

export const rust: Extractor = function* (root, written) {
  // Matches come in the order of the text, so what encloses each is known without walking up from it.
  const modules: { name: string; end: number }[] = [];
  const seen = new Set<string>();
  let useEnd = 0;
  for (let node of root.findAll(WANTED)) {
    const { start, end } = node.range();
    while (modules.length > 0 && modules.at(-1)!.end <= start.index) modules.pop();
    const scope = joined(...modules.slice(0, MAX_NESTING).map(({ name }) => name));
    const name = nameOf(node.field('name'));
    if (node.is('mod_item') && node.field('body')) modules.push({ name, end: end.index });
    else if (node.is('mod_item')) yield { node, kind: 'import', name, form: 'mod', scope, detail: statedPath(node) };
    else if (node.is('extern_crate_declaration'))
      yield { node, kind: 'import', name, scope, detail: nameOf(node.field('alias')) };
    else if (node.is('use_declaration')) {
      useEnd = end.index;
      for (const use of usesIn(node.field('argument'), '')) yield { ...use, kind: 'import', scope };
    } else if (start.index >= useEnd) {
      while (/^scoped_(type_)?identifier$/.test(String(node.parent()?.kind()))) node = node.parent()!;
      const path = nameOf(node);
      if (!seen.has(`${scope} ${path}`)) yield { node, kind: 'import', name: path, scope };
      seen.add(`${scope} ${path}`);
    }
  }
  yield* pathsIn(
    written,
    Array.from(seen, (key) => key.split(' ')[1]!),
  );
  yield* classesIn(root.children(), 'struct_item', 'enum_item', 'trait_item');
};
