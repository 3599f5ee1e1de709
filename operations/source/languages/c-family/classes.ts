import { clipped, type Fact, type ParsedFile, textOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';

const TYPE = /^(class|struct|union|enum)_specifier$/;
/** What lies in one of these is still at the top level. */
const AROUND = /^(namespace_definition|linkage_specification|declaration_list|template_declaration|declaration)$/;

/** A `class` fact for each type that is defined outside all functions and other types. */
export function* classesOf(file: ParsedFile): Iterable<Fact> {
  const pending = file.root.children().map((node) => ({ node, scope: '' }));
  for (const { node, scope } of pending) {
    const kind = node.kind();
    if (AROUND.test(kind)) {
      const name = kind === 'namespace_definition' ? node.field('name')?.text() : undefined;
      const inner = name ? clipped(scope ? `${scope}::${name}` : name) : scope;
      for (const child of node.children()) pending.push({ node: child, scope: inner });
    } else if (kind === 'type_definition' || TYPE.test(kind)) {
      const name = nameOfType(node);
      if (name) yield { node: name, kind: 'class', name: textOf(name, file), scope };
    }
  }
}

/** The name in `struct a {…}`, or in `typedef struct {…} a`. A template's specialization defines no new name. */
function nameOfType(node: SyntaxNode): SyntaxNode | undefined {
  const type = node.is('type_definition') ? node.field('type') : node;
  if (!type || !TYPE.test(type.kind()) || !type.field('body')) return undefined;
  const name = type.field('name') ?? node.field('declarator');
  return name?.is('type_identifier') ? name : undefined;
}
