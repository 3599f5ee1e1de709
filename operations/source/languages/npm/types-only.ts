import { childOf, type Fact, type ParsedFile, textOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

/** What follows `import('a')` is a type's name, unless a promise has such a member. */
const TYPE_MEMBER = /\s{0,80}\.(?!\s{0,80}(?:then|catch|finally)\b)/y;

const isMarked = (node: SyntaxNode) => childOf(node, 'type') !== undefined;

function isOfTypes(node: SyntaxNode, file: ParsedFile): boolean {
  if (node.is('comment')) return /^\/\/\/\s*<reference|^\/\*\*.*\bimport\b/s.test(textOf(node, file));
  if (node.is('call_expression')) {
    const { start, end } = node.range();
    if (!node.field('function')?.is('import')) return false;
    TYPE_MEMBER.lastIndex = end.index;
    return TYPE_MEMBER.test(file.text) || file.text.endsWith('typeof ', start.index);
  }
  if (!node.is('import_statement') && !node.is('export_statement')) return false;
  if (!textOf(node, file).includes('type')) return false;
  if (isMarked(node) || /^export type\b/.test(textOf(node, file))) return true;
  const clause = childOf(node, 'import_clause');
  const [list, ...others] = clause ? clause.namedChildren() : [childOf(node, 'export_clause')];
  const names = list?.namedChildren().filter((name) => !name.is('comment')) ?? [];
  return others.length === 0 && names.length > 0 && names.every(isMarked);
}

/** A `types` fact around each import that says it is only of types. */
export function typesOnlyIn(file: ParsedFile): Fact[] {
  return file.found.filter((node) => isOfTypes(node, file)).map((node) => ({ node, kind: 'types', name: 'type' }));
}
