import {
  anyKind,
  childOf,
  classesIn,
  type Extractor,
  type Fact,
  nameOf,
  type ParsedFile,
} from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { INCLUDES, includeIn, textValueOf } from './includes.js';
import { lastPartOf, Names, namespaceOf } from './names.js';

const TYPES = ['class', 'interface', 'trait', 'enum'].map((kind) => `${kind}_declaration`);
const NAMES = ['name', 'qualified_name', 'relative_name'];
/** Each name among the children of these is a class. */
const CLASS_LISTS = [
  'named_type',
  'base_clause',
  'class_interface_clause',
  'use_declaration',
  'attribute',
  'object_creation_expression',
];
/** These start with a class, before `::`. */
const MEMBER_USES = ['scoped_call_expression', 'scoped_property_access_expression', 'class_constant_access_expression'];
const INSTANCEOF = { kind: 'binary_expression', has: { field: 'operator', regex: '(?i)^instanceof$' } };
/** A constant may stand in any expression, so it is told by its capitals and by what is around it. */
const CAPITALS = { kind: 'name', regex: '^[A-Z][A-Z0-9_]+$' };
const BEFORE_NO_CONSTANT = /(?:[$\\]|::|->|\b(?:class|interface|trait|enum|function|const|as)\s+)$/;

const isName = (node: SyntaxNode | null | undefined): node is SyntaxNode => !!node && NAMES.includes(node.kind());

function classesUsedBy(node: SyntaxNode, kind: string): SyntaxNode[] {
  if (CLASS_LISTS.includes(kind)) return node.namedChildren().filter(isName);
  if (MEMBER_USES.includes(kind)) return node.namedChildren().slice(0, 1).filter(isName);
  return kind === 'binary_expression' ? [node.field('right')].filter(isName) : [];
}

function isConstant(node: SyntaxNode, { text }: ParsedFile): boolean {
  const { start, end } = node.range();
  const before = text.slice(Math.max(0, start.index - 12), start.index);
  return !BEFORE_NO_CONSTANT.test(before) && !/^(\\|::|\(| ?=[^=>])/.test(text.slice(end.index, end.index + 3));
}

function* inCall(call: SyntaxNode, names: Names, file: ParsedFile): Iterable<Fact> {
  const called = call.field('function');
  if (!isName(called)) return;
  yield* names.use(called, 'function');
  const node = /^\\?define$/i.test(called.text()) ? call.field('arguments')?.namedChildren()[0] : undefined;
  const name = textValueOf(node, file);
  if (node && name) yield { node, kind: 'symbol', name: lastPartOf(name), form: 'const', scope: namespaceOf(name) };
}

function* declaredBy(declaration: SyntaxNode, kind: string, scope: string): Iterable<Fact> {
  if (TYPES.includes(kind)) for (const fact of classesIn([declaration], kind)) yield { ...fact, scope };
  const isConst = kind === 'const_declaration';
  for (const part of isConst ? declaration.namedChildren() : kind === 'function_definition' ? [declaration] : []) {
    const node = childOf(part, 'name');
    if (node) yield { node, kind: 'symbol', name: nameOf(node), form: isConst ? 'const' : 'function', scope };
  }
}

export const extractor: Extractor = {
  wanted: [
    anyKind('namespace_definition', 'namespace_use_declaration', 'function_call_expression', ...INCLUDES),
    anyKind('function_definition', 'const_declaration', 'anonymous_class', ...TYPES, ...CLASS_LISTS, ...MEMBER_USES),
    INSTANCEOF,
    CAPITALS,
  ],
  *facts(file) {
    let names = new Names('');
    let [typeEnd, importEnd] = [0, 0];
    for (const found of file.found) {
      const kind = found.kind();
      if (kind === 'namespace_definition') {
        const node = found.field('name');
        names = new Names(nameOf(node));
        if (node) yield { node, kind: 'package', name: names.scope };
      } else if (kind === 'namespace_use_declaration') {
        yield* names.import(found);
        importEnd = found.range().end.index;
      } else if (INCLUDES.includes(kind)) yield includeIn(found, file);
      else if (kind === 'function_call_expression') yield* inCall(found, names, file);
      else if (kind === 'name') {
        if (found.range().start.index >= importEnd && isConstant(found, file)) yield* names.use(found, 'const');
      } else {
        if (TYPES.includes(kind) || kind === 'anonymous_class') typeEnd = Math.max(typeEnd, found.range().end.index);
        const isMember = kind === 'const_declaration' && found.range().start.index < typeEnd;
        if (!isMember) yield* declaredBy(found, kind, names.scope);
        for (const node of classesUsedBy(found, kind)) yield* names.use(node, 'plain');
      }
    }
  },
};
