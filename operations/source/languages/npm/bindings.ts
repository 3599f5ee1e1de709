// The names that `import`, `export` and `require` bind.
import { type Bound, WHOLE } from '../../outline/outliner.js';
import { childOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

const LOADS = /^(await\s+import|require)\s*\([^()]*\)$/;

/** `{ a, b as c }` */
const specified = (list: SyntaxNode | undefined): Bound[] =>
  (list?.namedChildren() ?? []).flatMap((specifier) => {
    const imported = specifier.field('name')?.text();
    return imported ? [{ imported, local: specifier.field('alias')?.text() ?? imported }] : [];
  });

const asWhole = (holder: SyntaxNode | undefined, imported = WHOLE): Bound[] => {
  const local = holder && childOf(holder, 'identifier')?.text();
  return local ? [{ imported, local }] : [];
};

function imported(statement: SyntaxNode): Bound[] {
  const clause = childOf(statement, 'import_clause');
  if (!clause) return asWhole(childOf(statement, 'import_require_clause'));
  return [
    ...asWhole(clause, 'default'),
    ...asWhole(childOf(clause, 'namespace_import')),
    ...specified(childOf(clause, 'named_imports')),
  ];
}

/** Without a source, an export only gives another name to something in its own file. */
function exported(statement: SyntaxNode): Bound[] {
  if (childOf(statement, '*')) return [{ imported: WHOLE, local: '' }];
  if (childOf(statement, 'default')) {
    const name = statement.field('declaration')?.field('name') ?? childOf(statement, 'identifier');
    return name ? [{ imported: name.text(), local: 'default' }] : [];
  }
  return [...asWhole(childOf(statement, 'namespace_export')), ...specified(childOf(statement, 'export_clause'))];
}

function required(declarator: SyntaxNode): Bound[] {
  const [name, value] = [declarator.field('name'), declarator.field('value')];
  const range = value?.range();
  if (!name || !range || range.end.index - range.start.index > 500 || !LOADS.test(value!.text())) return [];
  if (name.is('identifier')) return [{ imported: WHOLE, local: name.text() }];
  return name
    .namedChildren()
    .map((it) => ({ imported: (it.field('key') ?? it).text(), local: (it.field('value') ?? it).text() }));
}

export const bindings = { import_statement: imported, export_statement: exported, variable_declarator: required };
