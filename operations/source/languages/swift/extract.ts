import { childOf, classesIn, type Extractor, nameOf } from '../../parsing/facts.js';

export const extractor: Extractor = {
  wanted: [{ kind: 'import_declaration' }],
  *facts({ root, found }) {
    for (const node of found) yield { node, kind: 'import', name: nameOf(childOf(node, 'identifier')) };
    const declared = root.children().filter((node) => !childOf(node, 'extension'));
    yield* classesIn(declared, 'class_declaration', 'protocol_declaration');
  },
};
