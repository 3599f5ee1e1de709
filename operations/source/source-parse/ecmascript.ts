import type { SyntaxNode } from '../types.js';
import { anyKind, childOf, classesIn, type Extractor, type Fact } from './fact.js';
import { scan } from './scan.js';

const IMPORTING = {
  rule: {
    any: [
      anyKind('import_statement', 'export_statement'),
      {
        kind: 'call_expression',
        has: {
          field: 'function',
          any: [{ kind: 'import' }, { all: [{ kind: 'identifier' }, { regex: '^require$' }] }],
        },
      },
    ],
  },
};

const REFERENCE = /^\/\/\/\s*<reference\s(?:[^>]*?\s)?(path|types)\s*=\s*(?:"([^"]*)"|'([^']*)')/;

/** `/// <reference … />` counts only above the first statement. */
function* referencesIn(root: SyntaxNode): Iterable<Fact> {
  for (const node of root.children()) {
    if (!node.is('comment') && !node.is('hash_bang_line')) return;
    const [, attribute, double, single] = REFERENCE.exec(node.text()) ?? [];
    if (attribute)
      yield { node, kind: 'import', name: double ?? single!, form: attribute === 'path' ? 'file' : 'plain' };
  }
}

const JSDOC = { rule: { kind: 'comment', regex: String.raw`(?s)^/\*\*.*import` } };
/** Passes over the prose before the first tag, and each example. */
const TYPE_IMPORT =
  /^[^@]+|@example\b.*?(?=\*[ \t]?@|$)|(?:\bimport\(|@import\b[^'"@]{0,500}\bfrom)\s*['"]([^'"\n]+)['"]/s;

const typeImportsIn = (root: SyntaxNode) =>
  root
    .findAll(JSDOC)
    .flatMap((comment) => Array.from(scan(comment, TYPE_IMPORT), (it): Fact => ({ ...it, kind: 'import' })));

function specifierOf(node: SyntaxNode): SyntaxNode | null | undefined {
  if (node.is('call_expression'))
    return node
      .field('arguments')
      ?.namedChildren()
      .find((child) => !child.is('comment'));
  return node.field('source') ?? childOf(node, 'import_require_clause')?.field('source');
}

export const ecmascript: Extractor = (root) => {
  const imports = root.findAll(IMPORTING).flatMap((statement): Fact[] => {
    const node = specifierOf(statement);
    if (!node) return [];
    const isLiteral = /string$/.test(node.kind()) && !childOf(node, 'template_substitution', 'escape_sequence');
    return [
      {
        node,
        kind: 'import',
        name: isLiteral ? node.text().slice(1, -1) : node.text(),
        form: isLiteral ? 'plain' : 'computed',
      },
    ];
  });
  const declarations = root
    .children()
    .map((node) => (node.is('export_statement') && node.field('declaration')) || node);
  return [
    ...referencesIn(root),
    ...imports,
    ...typeImportsIn(root),
    ...classesIn(declarations, 'class_declaration', 'abstract_class_declaration'),
  ];
};
