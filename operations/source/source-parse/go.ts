import { classesIn, type Extractor, nameOf } from './fact.js';

export const go: Extractor = function* (root) {
  for (const top of root.children()) {
    if (top.is('package_clause')) yield { node: top, kind: 'package', name: nameOf(top.namedChildren()[0]) };
    if (top.is('type_declaration')) yield* classesIn(top.children(), 'type_spec');
    for (const spec of top.is('import_declaration') ? top.findAll({ rule: { kind: 'import_spec' } }) : []) {
      const node = spec.field('path');
      if (node) yield { node, kind: 'import', name: node.text().slice(1, -1) };
    }
  }
};
