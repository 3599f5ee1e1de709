import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS, SPAN } from '../corpus.js';

const MATCHES = defineRelation({
  id: 'adit.search.matches',
  revision: 1,
  columns: {
    path: { type: 'path' },
    ...SPAN,
    byte_in_line: { type: 'int', doc: 'Where it starts, from 0 at the start of its line.' },
    link: { type: 'text', doc: 'git-blob:ID#L and the line: the exact content that was searched.' },
  },
  key: ['path', 'start_byte'],
  order: [{ column: 'path' }, { column: 'start_byte' }],
});

const LINES = defineRelation({
  id: 'adit.search.lines',
  revision: 1,
  columns: {
    path: { type: 'path' },
    line: SPAN.line,
    matches: { type: 'int', doc: '0 for a line of context.' },
    text: { type: 'text', doc: 'Without its line end.' },
    clipped: { type: 'bool', doc: 'Whether the text is only the 400 bytes around the first match.' },
  },
  key: ['path', 'line'],
  order: [{ column: 'path' }, { column: 'line' }],
});

const RECEIPT = defineRecord({
  id: 'adit.search.receipt',
  revision: 1,
  fields: { files_searched: { type: 'int' }, files_matched: { type: 'int' }, bytes_searched: { type: 'int' } },
});

export default defineOperation({
  id: 'text-search',
  revision: 1,
  summary: 'Find a literal text or a regular expression in a corpus, line by line.',
  family: 'source',
  kind: 'search',
  execution: 'exact_read',
  tools: ['git'],
  inputs: CORPUS_PORTS,
  outputs: { matches: MATCHES, lines: LINES, receipt: RECEIPT },
  parameters: {
    text: { type: 'text', doc: 'What to find.' },
    regex: { type: 'bool', default: false, doc: 'Take the text as a regular expression, in RE2 syntax.' },
    ignore_case: { type: 'bool', default: false, doc: 'Match in any letter case.' },
    context: { type: 'int', min: 0, max: 20, default: 0, doc: 'Lines to show before and after each match.' },
    engine: {
      type: 'choice',
      of: ['built-in', 'rg'],
      default: 'built-in',
      doc: 'With rg, ripgrep finds the lines. The rows are the same.',
    },
  },
  engines: { rg: 'rg-search@1' },
  limits: { max_matches: 100_000 },
});
