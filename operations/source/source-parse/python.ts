import { anyKind, childOf, classesIn, type Extractor, nameOf } from './fact.js';

const DYNAMIC = {
  kind: 'call',
  has: { field: 'function', regex: '^(__import__|(importlib\\.)?import_module)$', not: { has: { kind: 'call' } } },
};

export const python: Extractor = function* (root) {
  for (const statement of root.findAll({
    rule: { any: [anyKind('import_statement', 'import_from_statement'), DYNAMIC] },
  })) {
    if (statement.is('call')) {
      const node = statement.field('arguments')?.namedChildren()[0] ?? statement;
      const name = /^(["'])(\w[\w.]*)\1$/.exec(node.text())?.[2];
      yield { node, kind: 'import', name: name ?? node.text(), form: name ? 'plain' : 'computed' };
      continue;
    }
    const from = nameOf(statement.field('module_name'));
    const wildcard = childOf(statement, 'wildcard_import');
    if (wildcard) yield { node: statement, kind: 'import', name: from, form: 'all' };
    for (const node of statement.fieldChildren('name')) {
      const name = nameOf(node.field('name') ?? node);
      yield from === ''
        ? { node, kind: 'import', name }
        : { node, kind: 'import', name: from + (from.endsWith('.') ? '' : '.') + name, form: 'member' };
    }
  }
  yield* classesIn(
    root.children().map((node) => node.field('definition') ?? node),
    'class_definition',
  );
};
