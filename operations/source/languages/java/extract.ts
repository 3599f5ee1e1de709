import { anyKind, childOf, classesIn, type Extractor, nameOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { qualifiedNamesIn } from '../jvm/qualified-names.js';

const TYPES = ['class', 'interface', 'enum', 'record', 'annotation_type'].map((kind) => `${kind}_declaration`);
/** A qualified name in one of these is no use of a class. */
const SKIPPED = ['line_comment', 'block_comment', 'string_literal', 'import_declaration', 'package_declaration'];

const nameIn = (declaration: SyntaxNode) => nameOf(childOf(declaration, 'scoped_identifier', 'identifier'));

export const extractor: Extractor = {
  wanted: [anyKind(...SKIPPED)],
  *facts({ root, found }) {
    let scope = '';
    for (const node of root.children()) {
      if (node.is('package_declaration')) {
        scope = nameIn(node);
        yield { node, kind: 'package', name: scope };
      } else if (node.is('import_declaration'))
        yield { node, kind: 'import', name: nameIn(node), form: childOf(node, 'asterisk') ? 'all' : 'plain' };
      else for (const fact of classesIn([node], ...TYPES)) yield { ...fact, scope };
    }
    yield* qualifiedNamesIn(root, found);
  },
};
