// The names that `import`, `export` and `require` bind.
import { type Bound, REQUIRED, WHOLE } from '../../outline/outliner.js';
import { childOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

const LOADS = /^(await\s+import|require)\s*\([^()]*\)(?:\.([\w$]+))?$/;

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

function namesDeclaredBy(declaration: SyntaxNode): string[] {
  const declarators = declaration.field('name') ? [declaration] : declaration.namedChildren();
  return declarators.flatMap((it) => it.field('name')?.text() ?? []);
}

/** Without a source, an export only gives a name to something in its own file. */
function exported(statement: SyntaxNode): Bound[] {
  const [at, declaration] = [childOf(statement, 'export'), statement.field('declaration')];
  if (childOf(statement, '*')) return [{ imported: WHOLE, local: '' }];
  if (childOf(statement, 'default')) {
    const name = declaration?.field('name') ?? childOf(statement, 'identifier');
    return name ? [{ imported: name.text(), local: 'default', at }] : [];
  }
  if (declaration) return namesDeclaredBy(declaration).map((name) => ({ imported: name, local: name, at }));
  return [...asWhole(childOf(statement, 'namespace_export')), ...specified(childOf(statement, 'export_clause'))];
}

function required(declarator: SyntaxNode): Bound[] {
  const [name, value] = [declarator.field('name'), declarator.field('value')];
  const range = value?.range();
  const [, loader, member] = (range && range.end.index - range.start.index <= 500 && LOADS.exec(value!.text())) || [];
  if (!name || !loader) return [];
  if (name.is('identifier'))
    return [{ imported: member ?? (loader === 'require' ? REQUIRED : WHOLE), local: name.text() }];
  if (member) return [];
  return name
    .namedChildren()
    .map((it) => ({ imported: (it.field('key') ?? it).text(), local: (it.field('value') ?? it).text() }));
}

/** `module.exports = a`, `module.exports = { b: a }` and `exports.b = a` */
function assignedToExports(assignment: SyntaxNode): Bound[] {
  const [at, value] = [assignment.field('left')!, assignment.field('right')!];
  const [isExport, member] = /^(?:module\.exports|exports(?=\.))(?:\.([\w$]+))?$/.exec(at.text()) ?? [];
  if (!isExport) return [];
  const name = value.is('identifier') ? value : value.field('name');
  if (name && !member) return [{ imported: name.text(), local: 'default', at }];
  if (value.is('identifier')) return [{ imported: value.text(), local: member!, at }];
  if (member || !value.is('object')) return [];
  return value.namedChildren().flatMap((it) => {
    const held = it.is('shorthand_property_identifier') ? it : it.field('value');
    const local = (it.field('key') ?? held)?.text();
    return local && held?.kind().endsWith('identifier') ? [{ imported: held.text(), local, at }] : [];
  });
}

const asExports = (find: (node: SyntaxNode) => Bound[]) => (node: SyntaxNode) =>
  find(node).map((bound) => ({ ...bound, isExport: true }));

export const bindings = {
  import_statement: imported,
  variable_declarator: required,
  export_statement: asExports(exported),
  assignment_expression: asExports(assignedToExports),
};
