import {
  anyKind,
  childOf,
  classesIn,
  clipped,
  type Extractor,
  type Fact,
  nameOf,
  type ParsedFile,
  textOf,
} from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { cratePathsIn, WITHOUT_PATHS } from './crate-paths.js';
import { includesIn } from './includes.js';
import { withMacrosOpened } from './macros.js';

const PATHS = ['scoped_identifier', 'scoped_type_identifier'];
const DECLARATIONS = ['use_declaration', 'mod_item', 'extern_crate_declaration'];
const ATTRIBUTES = ['attribute_item', 'inner_attribute_item'];
const MAX_NESTING = 64;

const joined = (...parts: string[]) => clipped(parts.filter(Boolean).join('::'));

/** Each path of a `use` tree, such as `a::b` and `a::c::d` of `a::{b, c::d}`. */
function* usesIn(node: SyntaxNode | null | undefined, prefix: string, depth = 0): Iterable<Omit<Fact, 'kind'>> {
  if (!node || node.kind().endsWith('comment')) return;
  if (depth > MAX_NESTING) yield { node, name: prefix, form: 'computed' };
  else if (node.is('use_list')) for (const child of node.namedChildren()) yield* usesIn(child, prefix, depth + 1);
  else if (node.is('scoped_use_list'))
    yield* usesIn(node.field('list'), joined(prefix, nameOf(node.field('path'))), depth + 1);
  else if (node.is('use_wildcard')) yield { node, name: joined(prefix, nameOf(node.namedChildren()[0])), form: 'all' };
  else {
    const path = node.is('use_as_clause') ? node.field('path') : node;
    yield { node, name: joined(prefix, nameOf(path)).replace(/::self$/, '') };
  }
}

/** The file that a `#[path = "…"]` states, by the offset of the item below it. Comments and attributes may lie between. */
function statedPaths(file: ParsedFile): Map<number, string> {
  const stated = new Map<number, string>();
  const space = /\s*/y;
  for (const node of file.found) {
    if (!/attribute_item$|comment$/.test(node.kind())) continue;
    const { start, end } = node.range();
    const path = /^#\[\s*path\s*=\s*"([^"]*)"/.exec(textOf(node, file))?.[1] || stated.get(start.index);
    if (!path) continue;
    space.lastIndex = end.index;
    stated.set(end.index + space.exec(file.text)![0].length, path);
  }
  return stated;
}

/** Whether a path has `crate` or `super` in it, and so needs no `use`. Adds the paths that it is built on to `inner`. */
function isFromThisCrate(path: SyntaxNode, inner: Set<number>): boolean {
  let found = false;
  for (let part: SyntaxNode | null = path; part && PATHS.includes(part.kind()); part = part.field('path')) {
    inner.add(part.id());
    found ||= childOf(part, 'crate', 'super') !== undefined;
  }
  return found;
}

/** Each `mod`, `use` and `extern crate`, and each path from `crate` or `super`, which it also adds to `paths`. */
function* importsIn(file: ParsedFile, paths: Set<string>): Iterable<Fact> {
  const stated = statedPaths(file);
  // Nodes come in the order of the text, so the inline modules around each are known without walking up from it.
  const modules: { scope: string; end: number }[] = [];
  const innerPaths = new Set<number>();
  const seen = new Set<string>();
  let useEnd = 0;
  for (const node of file.found) {
    const kind = node.kind();
    if (!DECLARATIONS.includes(kind) && !PATHS.includes(kind)) continue;
    const { start, end } = node.range();
    while (modules.length > 0 && modules.at(-1)!.end <= start.index) modules.pop();
    const scope = modules.at(-1)?.scope ?? '';
    if (kind === 'mod_item') {
      const name = nameOf(node.field('name'));
      if (node.field('body')) modules.push({ scope: joined(scope, name), end: end.index });
      else yield { node, kind: 'import', name, form: 'mod', scope, detail: stated.get(start.index) };
    } else if (kind === 'extern_crate_declaration')
      yield { node, kind: 'import', name: nameOf(node.field('name')), scope, detail: nameOf(node.field('alias')) };
    else if (kind === 'use_declaration') {
      useEnd = end.index;
      for (const use of usesIn(node.field('argument'), '')) yield { ...use, kind: 'import', scope };
    } else {
      const mayCount = start.index >= useEnd && /^(crate|super|self)\b/.test(textOf(node, file));
      if (!mayCount || innerPaths.has(node.id()) || !isFromThisCrate(node, innerPaths)) continue;
      const name = nameOf(node);
      if (!seen.has(`${scope} ${name}`)) yield { node, kind: 'import', name, scope };
      seen.add(`${scope} ${name}`);
      paths.add(name);
    }
  }
}

export const extractor: Extractor = {
  wanted: [anyKind(...DECLARATIONS, ...PATHS, ...ATTRIBUTES, ...WITHOUT_PATHS, 'macro_invocation')],
  *facts(written) {
    const text = withMacrosOpened(written);
    const opened = text === written.text ? written : written.reparse(text);
    const paths = new Set<string>();
    yield* importsIn(opened, paths);
    yield* cratePathsIn(written, paths);
    yield* includesIn(written);
    yield* classesIn(opened.root.children(), 'struct_item', 'enum_item', 'trait_item');
  },
};
