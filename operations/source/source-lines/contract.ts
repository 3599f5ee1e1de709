import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../corpus.js';
import { SKIPPED } from '../relations.js';

export const SIZES = defineRelation({
  id: 'adit.source.sizes',
  revision: 1,
  columns: {
    path: { type: 'path' },
    lines: { type: 'int', nullable: true, doc: 'Null for what is not text, and for a Git LFS pointer.' },
  },
  key: ['path'],
});

export default defineOperation({
  id: 'source-lines',
  revision: 1,
  summary: "Count the lines of each file, as git does. Those of a notebook are its cells' source.",
  family: 'source',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git'],
  inputs: CORPUS_PORTS,
  outputs: { sizes: SIZES, skipped: SKIPPED },
  parameters: {},
});
