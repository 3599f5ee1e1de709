import { defineRelation } from '../../src/sdk/index.js';

const MEASURES = {
  complexity: {
    type: 'int',
    doc: "McCabe's: 1, and one for each branch, loop, case, catch and short-circuit operator.",
  },
  nesting: { type: 'int', doc: 'How deep its branches and loops lie within each other.' },
} as const;

export const FUNCTIONS = defineRelation({
  id: 'adit.functions',
  revision: 1,
  columns: {
    function: { type: 'int', doc: 'Its place in this list, from 0.' },
    path: { type: 'path' },
    name: { type: 'text' },
    scope: { type: 'text', nullable: true, doc: 'The types and functions that it lies in, with dots between.' },
    line: { type: 'int', doc: 'From 1.' },
    end_line: { type: 'int' },
    start_byte: { type: 'int' },
    end_byte: { type: 'int', doc: 'Exclusive.' },
    ...MEASURES,
    parser: { type: 'text', doc: 'The versions of ast-grep and of the grammar.' },
  },
  key: ['function'],
});

export const FUNCTION_TOUCHES = defineRelation({
  id: 'adit.functions.touches',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'A commit that is no merge.' },
    function: { type: 'int' },
    is_new: { type: 'bool', doc: 'Whether the commit added it.' },
  },
  key: ['position', 'function'],
});

export const MORE_COMPLEX = defineRelation({
  id: 'adit.functions.more-complex',
  revision: 1,
  columns: {
    path: FUNCTIONS.columns.path,
    name: FUNCTIONS.columns.name,
    scope: FUNCTIONS.columns.scope,
    line: FUNCTIONS.columns.line,
    end_line: FUNCTIONS.columns.end_line,
    start_byte: FUNCTIONS.columns.start_byte,
    complexity_before: { type: 'int', nullable: true, doc: 'Null if it is new.' },
    ...MEASURES,
    increase: { type: 'int' },
  },
  key: ['path', 'start_byte'],
  order: [
    { column: 'increase', descending: true },
    { column: 'complexity', descending: true },
  ],
});
