import { anyKind, childOf, classesIn, type Extractor, nameOf } from '../../parsing/facts.js';

const TYPES = ['class', 'interface', 'trait', 'enum'].map((kind) => `${kind}_declaration`);

export const extractor: Extractor = {
  wanted: [anyKind('namespace_definition', 'namespace_use_declaration', ...TYPES)],
  *facts({ found }) {
    let scope = '';
    for (const statement of found) {
      if (statement.is('namespace_definition')) scope = nameOf(statement.field('name'));
      for (const fact of classesIn([statement], ...TYPES)) yield { ...fact, scope };
      if (!statement.is('namespace_use_declaration')) continue;
      const group = statement.field('body');
      const prefix = group ? `${nameOf(childOf(statement, 'namespace_name'))}\\` : '';
      for (const clause of (group ?? statement).namedChildren()) {
        const node = clause.is('namespace_use_clause') && childOf(clause, 'qualified_name', 'name');
        if (node) yield { node, kind: 'import', name: prefix + nameOf(node) };
      }
    }
  },
};
