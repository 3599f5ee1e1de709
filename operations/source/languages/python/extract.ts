import { anyKind, childOf, classesIn, type Extractor, type Fact, nameOf } from '../../parsing/facts.js';
import type { SyntaxNode } from '../../types.js';
import { importCalled } from './import-calls.js';

const identifier = (regex: string) => ({ all: [{ kind: 'identifier' }, { regex }] });

const IMPORTLIB_FUNCTION = {
  all: [
    { kind: 'attribute' },
    { has: { field: 'attribute', ...identifier('^import_module$') } },
    { has: { field: 'object', ...identifier('^importlib$') } },
  ],
};
const IMPORT_CALL = {
  kind: 'call',
  has: { field: 'function', any: [identifier('^(__import__|import_module)$'), IMPORTLIB_FUNCTION] },
};

const TYPE_CHECKING = identifier('^TYPE_CHECKING$');
const IF_TYPE_CHECKING = {
  kind: 'if_statement',
  has: {
    field: 'condition',
    any: [TYPE_CHECKING, { kind: 'attribute', has: { field: 'attribute', ...TYPE_CHECKING } }],
  },
};

function* importsIn(statement: SyntaxNode): Iterable<Fact> {
  const from = nameOf(statement.field('module_name'));
  if (childOf(statement, 'wildcard_import')) yield { node: statement, kind: 'import', name: from, form: 'all' };
  for (const node of statement.fieldChildren('name')) {
    const name = nameOf(node.field('name') ?? node);
    if (from === '') yield { node, kind: 'import', name };
    else yield { node, kind: 'import', name: from + (from.endsWith('.') ? '' : '.') + name, form: 'member' };
  }
}

export const extractor: Extractor = {
  wanted: [anyKind('import_statement', 'import_from_statement'), IMPORT_CALL, IF_TYPE_CHECKING],
  *facts(file) {
    for (const statement of file.found) {
      if (statement.is('if_statement')) {
        yield { node: statement.field('consequence') ?? statement, kind: 'types', name: 'TYPE_CHECKING' };
        continue;
      }
      if (!statement.is('call')) {
        yield* importsIn(statement);
        continue;
      }
      yield importCalled(statement, file);
    }
    const undecorated = file.root.children().map((node) => node.field('definition') ?? node);
    yield* classesIn(undecorated, 'class_definition');
  },
};
