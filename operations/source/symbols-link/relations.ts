import { defineRelation } from '../../../src/sdk/index.js';
import { SPAN } from '../corpus.js';
import { IN_FILE_ORDER, PARSER } from '../relations.js';

const EVIDENCE = {
  type: 'text',
  doc: 'observed, if an import confirms it; inferred, if only the name matches.',
} as const;

export const DEFINITIONS = defineRelation({
  id: 'adit.symbols.definitions',
  revision: 1,
  columns: {
    path: { type: 'path' },
    ...SPAN,
    end_line: { type: 'int' },
    kind: {
      type: 'text',
      doc: 'function, declaration (of a function, without a body), type, module, variable or macro.',
    },
    name: { type: 'text' },
    scope: { type: 'text', nullable: true, doc: 'The types and functions that it lies in, with dots between.' },
    parser: PARSER,
  },
  key: [],
  order: IN_FILE_ORDER,
});

export const REFERENCES = defineRelation({
  id: 'adit.symbols.references',
  revision: 1,
  columns: {
    path: { type: 'path' },
    ...SPAN,
    name: { type: 'text', doc: "The definition's. An import may have given it another here." },
    function: { type: 'text', nullable: true, doc: 'The function that it stands in.' },
    target: { type: 'path', doc: 'The file that defines it.' },
    target_line: { type: 'int' },
    target_start_byte: { type: 'int' },
    evidence: EVIDENCE,
    parser: PARSER,
  },
  key: [],
  order: IN_FILE_ORDER,
});

export const USES = defineRelation({
  id: 'adit.symbols.uses',
  revision: 1,
  columns: {
    path: { type: 'path' },
    target: { type: 'path', doc: 'Another file, which defines something that this one refers to.' },
    evidence: { ...EVIDENCE, doc: 'observed, if any of the references is.' },
    references: { type: 'int' },
  },
  key: ['path', 'target'],
});
