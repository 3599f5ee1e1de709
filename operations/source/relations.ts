import { defineRelation } from '../../src/sdk/index.js';
import { SPAN } from './corpus.js';

export const PARSER = { type: 'text', doc: 'The versions of ast-grep and of the grammar.' } as const;
export const IN_FILE_ORDER = [{ column: 'path' }, { column: 'start_byte' }];

export const FACTS = defineRelation({
  id: 'adit.syntax.facts',
  revision: 1,
  columns: {
    path: { type: 'path' },
    ...SPAN,
    kind: {
      type: 'text',
      doc: "import, path (a name in full, which may need no import), types (a stretch whose imports are only of types), package or file_class (Kotlin's); or, at the top level, class or symbol.",
    },
    name: { type: 'text' },
    form: {
      type: 'text',
      doc: 'Of an import: plain, all (a wildcard) or computed; a pattern, which is glob, context or template; or a form that one language has, such as mod or angle. Of a path: plain or absolute.',
    },
    scope: { type: 'text', doc: 'The package or inline module that it stands in.' },
    detail: {
      type: 'text',
      doc: "Rust: the file of a #[path], or an extern crate's alias. Scala: the packages that a package opens, or an import's surroundings.",
    },
    parser: PARSER,
  },
  key: [],
  order: IN_FILE_ORDER,
});

export const PARSED = defineRelation({
  id: 'adit.syntax.files',
  revision: 1,
  columns: {
    path: { type: 'path', doc: 'Each file of code.' },
    language: { type: 'text', doc: 'The grammar, or else the extension.' },
    state: {
      type: 'text',
      doc: 'parsed, recovered (from a syntax error), unsupported, no_grammar, or why it was not read.',
    },
  },
  key: ['path'],
});

export const SKIPPED = defineRelation({
  id: 'adit.source.skipped',
  revision: 1,
  columns: { path: { type: 'path' }, reason: { type: 'text', doc: 'That of the omission which counts it.' } },
  key: ['reason', 'path'],
});

export const IMPORTS = defineRelation({
  id: 'adit.imports',
  revision: 1,
  columns: {
    path: { type: 'path' },
    ...SPAN,
    name: { type: 'text', doc: 'As it is written, less a wildcard.' },
    ecosystem: { type: 'text', doc: 'Such as npm, python, go, cargo or jvm.' },
    resolution: { type: 'text', doc: 'resolved, external, unresolved or ambiguous.' },
    target: { type: 'path', nullable: true, doc: 'The file that it means.' },
    target_package: { type: 'text', nullable: true, doc: 'The package here that it means, if no one file.' },
    why: {
      type: 'text',
      nullable: true,
      doc: 'Why it is not resolved; or, if it is, that a pattern leads to the file.',
    },
    parser: PARSER,
  },
  key: [],
  order: IN_FILE_ORDER,
});

const IN_CODE = { type: 'int', nullable: true, doc: 'Null if a manifest or the layout declares it.' } as const;

export const PACKAGES = defineRelation({
  id: 'adit.imports.packages',
  revision: 1,
  columns: {
    ecosystem: { type: 'text' },
    name: { type: 'text' },
    path: { type: 'path', doc: 'The file that declares it.' },
    line: IN_CODE,
    start_byte: IN_CODE,
    end_byte: IN_CODE,
    parser: { ...PARSER, nullable: true },
    sample: {
      type: 'bool',
      doc: 'Whether it is private and lies among examples or tests, so that no one else can use it.',
    },
  },
  key: ['ecosystem', 'name', 'path'],
  order: [{ column: 'ecosystem' }, { column: 'name' }],
});

export const MEMBERS = defineRelation({
  id: 'adit.imports.members',
  revision: 1,
  columns: {
    package: { type: 'text', doc: 'As in target_package.' },
    path: { type: 'path' },
    exported: { type: 'bool', doc: 'Whether importing the package can bring this file in.' },
    implicit: { type: 'bool', doc: "Whether it can use the package's other files without an import." },
  },
  key: ['package', 'path'],
});
