import { childOf, classesIn, type Extractor, type Fact, type ParsedFile, textOf } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import type { SyntaxNode } from '../../types.js';
import { typesOnlyIn } from './types-only.js';

const IMPORT_CALL = {
  kind: 'call_expression',
  has: { field: 'function', any: [{ kind: 'import' }, { all: [{ kind: 'identifier' }, { regex: '^require$' }] }] },
};
const REFERENCE = /^\/\/\/\s*<reference\s(?:[^>]*?\s)?(path|types)\s*=\s*(?:"([^"]*)"|'([^']*)')/;
/** In a JSDoc comment. The first two branches pass over the prose before the first tag, and over each example. */
const TYPE_IMPORT =
  /^[^@]+|@example\b.*?(?=\*[ \t]?@|$)|(?:\bimport\(|@import\b[^'"@]{0,500}\bfrom)\s*['"]([^'"\n]+)['"]/s;

/** `/// <reference … />` counts only above the first statement. */
function* referencesIn(topLevel: readonly SyntaxNode[]): Iterable<Fact> {
  for (const node of topLevel) {
    if (!node.is('comment') && !node.is('hash_bang_line')) return;
    const [, attribute, double, single] = REFERENCE.exec(node.text()) ?? [];
    if (attribute)
      yield {
        node,
        kind: 'import',
        name: double ?? single!,
        form: attribute === 'path' ? 'file' : 'plain',
        detail: 'type',
      };
  }
}

function* typeImportsIn(comment: SyntaxNode): Iterable<Fact> {
  const text = comment.text();
  if (!text.startsWith('/**') || !text.includes('import')) return;
  for (const found of scan(comment, TYPE_IMPORT)) yield { ...found, kind: 'import', detail: 'type' };
}

function specifierOf(statement: SyntaxNode): SyntaxNode | null | undefined {
  if (!statement.is('call_expression'))
    return statement.field('source') ?? childOf(statement, 'import_require_clause')?.field('source');
  const given = statement.field('arguments')?.namedChildren();
  return given?.find((child) => !child.is('comment'));
}

/** `require` or `import`, where the statement itself says which of a package's entries it takes. */
function formatOf(statement: SyntaxNode): string {
  if (statement.is('call_expression')) return statement.field('function')!.is('import') ? 'import' : 'require';
  if (!statement.field('source')) return 'require';
  return (
    /resolution-mode['"]\s*:\s*['"](import|require)/.exec(childOf(statement, 'import_attribute')?.text() ?? '')?.[1] ??
    ''
  );
}

function* importIn(statement: SyntaxNode, file: ParsedFile): Iterable<Fact> {
  const node = specifierOf(statement);
  if (!node) return;
  const text = textOf(node, file);
  const isLiteral = node.kind().endsWith('string') && !childOf(node, 'template_substitution', 'escape_sequence');
  yield {
    node,
    kind: 'import',
    name: isLiteral ? text.slice(1, -1) : text,
    form: isLiteral ? 'plain' : 'computed',
    detail: formatOf(statement),
  };
}

export const extractor: Extractor = {
  wanted: [
    { kind: 'import_statement' },
    { kind: 'export_statement', has: { field: 'source', kind: 'string' } },
    IMPORT_CALL,
    { kind: 'comment' },
  ],
  *facts(file) {
    const topLevel = file.root.children();
    yield* referencesIn(topLevel);
    for (const node of file.found) yield* node.is('comment') ? typeImportsIn(node) : importIn(node, file);
    yield* typesOnlyIn(file);
    const declarations = topLevel.map((node) => (node.is('export_statement') && node.field('declaration')) || node);
    yield* classesIn(declarations, 'class_declaration', 'abstract_class_declaration');
  },
};
