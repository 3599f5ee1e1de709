import { anyKind, childOf, clipped, type Extractor, type Fact, nameOf, type ParsedFile } from '../../parsing/facts.js';
import { scan } from '../../parsing/scan.js';
import type { SyntaxNode } from '../../types.js';
import { qualified, withArities } from './names.js';

const NAMESPACES = ['namespace_declaration', 'file_scoped_namespace_declaration'];
const TYPES = ['class', 'struct', 'interface', 'enum', 'record', 'delegate'].map((kind) => `${kind}_declaration`);
const NAMES = ['identifier', 'generic_name', 'qualified_name', 'alias_qualified_name'];
/** A qualified name in one of these is no use of a type. */
const TEXTS = [
  'comment',
  'string_content',
  'preproc_arg',
  'string_literal',
  'verbatim_string_literal',
  'raw_string_literal',
];

const QUALIFIED = /(?<![\w.:])((?:global::\w+|[A-Za-z]\w*(?=\.[A-Z]))(?:\.\w+)*)/;
const TYPE_ARGUMENTS = /^<[\w\s.,?:<>()[\]]*>/;

/** From this offset on, the text lies in this namespace. */
interface Stretch {
  readonly start: number;
  readonly scope: string;
}

function* usingIn(directive: SyntaxNode, scope: string): Iterable<Fact> {
  const node = directive.namedChildren().findLast((child) => !child.is('comment'));
  // An alias may also stand for a tuple, an array or a keyword.
  if (!node || !NAMES.includes(node.kind())) return;
  const form = childOf(directive, 'static') ? 'static' : childOf(directive, '=') ? 'alias' : 'all';
  yield { node, kind: 'import', name: nameOf(node), form, scope, detail: childOf(directive, 'global') ? 'global' : '' };
}

function* typeIn(declaration: SyntaxNode, scope: string): Iterable<Fact> {
  const node = declaration.field('name');
  if (!node) return;
  const name = nameOf(node).replace(/^@/, '');
  const parameters = childOf(declaration, 'type_parameter_list')?.namedChildren() ?? [];
  const arity = parameters.filter((child) => child.is('type_parameter')).length;
  const detail = arity > 0 ? `${name}\`${arity}` : name;
  const modifiers = declaration.children().flatMap((child) => (child.is('modifier') ? child.text() : []));
  const form = modifiers.includes('partial') ? 'partial' : 'plain';
  yield { node, kind: 'class', name, form, scope, detail };
  // The parts of a type use each other's members with no import.
  if (form === 'partial') yield { node, kind: 'path', name, form, scope, detail };
}

/** A `path` fact for each name that may start with a namespace. Few namespaces start in lower case, and variables do. */
function* qualifiedNamesIn(file: ParsedFile, skipped: SyntaxNode[], stretches: Stretch[], known: Set<string>) {
  const seen = new Set<string>();
  let at = 0;
  for (const { node, name: written } of scan(file.root, QUALIFIED, skipped)) {
    const name = clipped(written);
    if (!/^([A-Z]|global::)/.test(name) && !known.has(name.split('.', 1)[0]!)) continue;
    const { start, end } = node.range();
    while (at + 1 < stretches.length && stretches[at + 1]!.start <= start.index) at++;
    const { scope } = stretches[at]!;
    const typeArguments = TYPE_ARGUMENTS.exec(file.text.slice(end.index, end.index + 200))?.[0] ?? '';
    const detail = name + (/^`\d+/.exec(withArities(typeArguments))?.[0] ?? '');
    if (!seen.has(`${scope} ${detail}`)) yield { node, kind: 'path', name, scope, detail };
    seen.add(`${scope} ${detail}`);
  }
}

export const extractor: Extractor = {
  wanted: [anyKind('using_directive', ...NAMESPACES, ...TYPES, ...TEXTS)],
  facts(file) {
    const facts: Fact[] = [];
    const skipped: SyntaxNode[] = [];
    const open = [{ scope: '', end: Infinity }];
    const stretches: Stretch[] = [{ start: 0, scope: '' }];
    function closeBefore(offset: number): void {
      while (open.at(-1)!.end <= offset) stretches.push({ start: open.pop()!.end, scope: open.at(-1)!.scope });
    }

    let typeEnd = 0;
    for (const found of file.found) {
      const [kind, { start, end }] = [found.kind(), found.range()];
      closeBefore(start.index);
      const { scope } = open.at(-1)!;
      if (kind === 'using_directive') facts.push(...usingIn(found, scope));
      if (NAMESPACES.includes(kind)) {
        const node = found.field('name') ?? found;
        const name = clipped(qualified(scope, nameOf(node).replaceAll('@', '')));
        facts.push({ node, kind: 'package', name });
        skipped.push(node);
        open.push({ scope: name, end: kind === 'namespace_declaration' ? end.index : Infinity });
        stretches.push({ start: start.index, scope: name });
      } else if (!TYPES.includes(kind)) skipped.push(found);
      else if (start.index >= typeEnd) {
        facts.push(...typeIn(found, scope));
        typeEnd = end.index;
      }
    }
    closeBefore(file.text.length);
    const known = new Set(facts.flatMap(({ name }) => name.split('.')));
    return [...facts, ...qualifiedNamesIn(file, skipped, stretches, known)];
  },
};
