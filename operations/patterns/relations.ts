import { defineRecord, defineRelation } from '../../src/sdk/index.js';
import { SPAN } from '../source/index.js';

export const RECIPE = defineRecord({
  id: 'adit.patterns.recipe',
  revision: 1,
  fields: {
    pattern: { type: 'text' },
    rule: { type: 'bool' },
    search: { type: 'choice', of: ['text', 'regex'], optional: true, doc: 'What the pattern is, in a text search.' },
    language: { type: 'text' },
    globs: { type: 'list', of: { type: 'text' } },
    exclude: { type: 'list', of: { type: 'text' } },
    parser: { type: 'text' },
  },
});

const PLACE = {
  hit: { type: 'text', doc: 'path:line, and :column if two share a line.' },
  path: { type: 'path' },
  ...SPAN,
} as const;
const IN_FILE_ORDER = [{ column: 'path' }, { column: 'start_byte' }];

export const HITS = defineRelation({
  id: 'adit.patterns.hits',
  revision: 1,
  columns: { ...PLACE, excluded: { type: 'text', nullable: true, doc: 'Why, if it is.' } },
  key: ['path', 'start_byte', 'end_byte'],
  order: IN_FILE_ORDER,
});

export const SPECIMENS = defineRelation({
  id: 'adit.patterns.specimens',
  revision: 1,
  columns: { ...PLACE, text: { type: 'text' }, tree: { type: 'text', doc: 'Its syntax, as JSON.' } },
  key: ['hit'],
  order: IN_FILE_ORDER,
});

export const LINEAGES = defineRelation({
  id: 'adit.patterns.lineages',
  revision: 1,
  columns: {
    hit: PLACE.hit,
    lineage: { type: 'text', doc: 'The first hit of those that are one with it.' },
    why: { type: 'text', nullable: true, doc: 'How it is known to be a copy.' },
    twin: { type: 'text', nullable: true, doc: 'The hit that it is a near-copy of, if the two arrived together.' },
  },
  key: ['hit'],
});
