import { anyKind, childOf, type Extractor, type Fact, nameOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { qualifiedNamesIn } from '../jvm/qualified-names.js';

const JVM_NAME = /\bJvmName\s*\(\s*(?:name\s*=\s*)?"([^"]+)"/;
const NAMES = ['identifier', 'type_identifier', 'simple_identifier'];
/** A qualified name in one of these is no use of a class. */
const SKIPPED = ['line_comment', 'multiline_comment', 'string_literal', 'import_header', 'package_header'];

function* topLevelFacts(root: SyntaxNode): Iterable<Fact> {
  let scope = '';
  for (const top of root.children().flatMap((node) => (node.is('import_list') ? node.children() : [node]))) {
    const kind = top.kind();
    const fileClass = kind === 'file_annotation' && JVM_NAME.exec(top.text())?.[1];
    if (fileClass) yield { node: top, kind: 'file_class', name: fileClass };
    const node = childOf(childOf(top, 'variable_declaration') ?? top, ...NAMES);
    if (!node) continue;
    const name = nameOf(node);
    if (kind === 'package_header') {
      scope = name;
      yield { node, kind: 'package', name };
    } else if (kind === 'import_header')
      yield { node, kind: 'import', name, form: childOf(top, 'wildcard_import') ? 'all' : 'plain' };
    else if (/^(class|object)_declaration$/.test(kind)) yield { node, kind: 'class', name, scope };
    else if (/^((function|property)_declaration|type_alias)$/.test(kind)) yield { node, kind: 'symbol', name, scope };
  }
}

export const extractor: Extractor = {
  wanted: [anyKind(...SKIPPED)],
  facts: ({ root, found }) => [...topLevelFacts(root), ...qualifiedNamesIn(root, found)],
};
