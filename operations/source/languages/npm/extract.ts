import { childOf, classesIn, type Extractor, type Fact, type ParsedFile, textOf } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import { spansIn } from '../../parsing/text-spans.js';
import type { SyntaxNode } from '../../types.js';
import { IMPORTED_TYPE } from '../typescript/gaps.js';
import { IMPORT_CALL } from './loads/calls.js';
import { loadsIn } from './loads/extract.js';
import { typesOnlyIn } from './types-only.js';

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

/** `require` or `import`, where the statement itself says which of a package's entries it takes. */
function formatOf(statement: SyntaxNode, file: ParsedFile): string | undefined {
  if (!statement.field('source')) return 'require';
  return /resolution-mode['"]\s*:\s*['"](import|require)/.exec(textOf(statement, file))?.[1];
}

function* importIn(statement: SyntaxNode, file: ParsedFile): Iterable<Fact> {
  const node = statement.field('source') ?? childOf(statement, 'import_require_clause')?.field('source');
  if (!node) return;
  const text = textOf(node, file);
  if (text.includes('\\')) yield { node, kind: 'import', name: text, form: 'computed' };
  else yield { node, kind: 'import', name: text.slice(1, -1), detail: formatOf(statement, file) };
}

/** Where a type's `import('…')` was respelled as a name, so that the grammar could read on. */
function* respelledImportsIn(file: ParsedFile): Iterable<Fact> {
  if (!file.text.includes('import(') || !file.root.text().includes(IMPORTED_TYPE)) return;
  const spanOf = spansIn(file.text);
  for (const node of file.root.findAll({ rule: { kind: 'identifier', regex: `^\\${IMPORTED_TYPE}_+$` } })) {
    if (!textOf(node, file).startsWith('import(')) continue;
    const [start, end] = [node.range().start.index + 'import('.length, node.range().end.index - 1];
    yield { node: spanOf(start, end), kind: 'import', name: file.text.slice(start + 1, end - 1), detail: 'type' };
    yield { node, kind: 'types', name: 'type' };
  }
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
    const calls: SyntaxNode[] = [];
    for (const node of file.found) {
      const kind = node.kind();
      if (kind === 'call_expression') calls.push(node);
      else yield* kind === 'comment' ? typeImportsIn(node) : importIn(node, file);
    }
    yield* loadsIn(file, calls);
    yield* respelledImportsIn(file);
    yield* typesOnlyIn(file);
    const declarations = topLevel.map((node) => (node.is('export_statement') && node.field('declaration')) || node);
    yield* classesIn(declarations, 'class_declaration', 'abstract_class_declaration');
  },
};
