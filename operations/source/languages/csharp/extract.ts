import { anyKind, type Extractor, nameOf } from '../../parsing/facts.js';

export const extractor: Extractor = {
  wanted: [anyKind('using_directive', 'namespace_declaration', 'file_scoped_namespace_declaration')],
  *facts({ found }) {
    for (const statement of found) {
      const isUsing = statement.is('using_directive');
      const node = isUsing ? statement.namedChildren().at(-1) : statement.field('name');
      if (node) yield { node, kind: isUsing ? 'import' : 'package', name: nameOf(node) };
    }
  },
};
