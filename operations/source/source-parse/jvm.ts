import { childOf, classesIn, type Extractor, nameOf } from './fact.js';

const JAVA_TYPES = ['class', 'interface', 'enum', 'record', 'annotation_type'].map((kind) => `${kind}_declaration`);
const JVM_NAME = /\bJvmName\s*\(\s*(?:name\s*=\s*)?"([^"]+)"/;

export const java: Extractor = function* (root) {
  let scope = '';
  for (const node of root.children()) {
    const name = () => nameOf(childOf(node, 'scoped_identifier', 'identifier'));
    if (node.is('package_declaration')) {
      scope = name();
      yield { node, kind: 'package', name: scope };
    } else if (node.is('import_declaration'))
      yield { node, kind: 'import', name: name(), form: childOf(node, 'asterisk') ? 'all' : 'plain' };
    else for (const fact of classesIn([node], ...JAVA_TYPES)) yield { ...fact, scope };
  }
};

export const kotlin: Extractor = function* (root) {
  let scope = '';
  for (const top of root.children().flatMap((node) => (node.is('import_list') ? node.children() : [node]))) {
    const fileClass = top.is('file_annotation') && JVM_NAME.exec(top.text())?.[1];
    if (fileClass) yield { node: top, kind: 'file_class', name: fileClass };
    const node = childOf(
      childOf(top, 'variable_declaration') ?? top,
      'identifier',
      'type_identifier',
      'simple_identifier',
    );
    if (!node) continue;
    const [kind, name] = [top.kind(), nameOf(node)];
    if (kind === 'package_header') {
      scope = name;
      yield { node, kind: 'package', name };
    } else if (kind === 'import_header')
      yield { node, kind: 'import', name, form: childOf(top, 'wildcard_import') ? 'all' : 'plain' };
    else if (/^(class|object)_declaration$/.test(kind)) yield { node, kind: 'class', name, scope };
    else if (/^((function|property)_declaration|type_alias)$/.test(kind)) yield { node, kind: 'symbol', name, scope };
  }
};
