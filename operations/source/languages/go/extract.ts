import { classesIn, type Extractor, type Fact, nameOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { EMBED, embedsIn } from './embeds.js';

function* importsIn(declaration: SyntaxNode): Iterable<Fact> {
  for (const spec of declaration.findAll({ rule: { kind: 'import_spec' } })) {
    const node = spec.field('path');
    if (node) yield { node, kind: 'import', name: node.text().slice(1, -1) };
  }
}

export const extractor: Extractor = {
  wanted: [EMBED],
  *facts({ root, found }) {
    for (const comment of found) yield* embedsIn(comment);
    for (const node of root.children()) {
      if (node.is('package_clause')) yield { node, kind: 'package', name: nameOf(node.namedChildren()[0]) };
      if (node.is('type_declaration')) yield* classesIn(node.children(), 'type_spec');
      if (node.is('import_declaration')) yield* importsIn(node);
    }
  },
};
