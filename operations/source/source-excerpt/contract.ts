import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../corpus.js';

const LINES = defineRelation({
  id: 'adit.source.excerpt',
  revision: 1,
  columns: { line: { type: 'int' }, text: { type: 'text', doc: 'Its first 400 characters, and then an ellipsis.' } },
  key: ['line'],
});

const RECEIPT = defineRecord({
  id: 'adit.source.excerpt-receipt',
  revision: 1,
  fields: { lines: { type: 'int', nullable: true, doc: 'In the whole file; null if it was not read.' } },
});

export default defineOperation({
  id: 'source-excerpt',
  revision: 1,
  summary: 'Give the lines of one file around a line, or from its start.',
  family: 'source',
  kind: 'retrieve',
  execution: 'exact_read',
  tools: ['git'],
  inputs: CORPUS_PORTS,
  outputs: { lines: LINES, receipt: RECEIPT },
  parameters: {
    path: { type: 'path', doc: 'The file.' },
    line: { type: 'int', min: 1, default: 1, doc: 'The line that matters.' },
    context: { type: 'int', min: 0, max: 1_000, default: 20, doc: 'Lines to show before and after it.' },
  },
});
