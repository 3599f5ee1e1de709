import { defineRelation } from '../../src/sdk/index.js';

export const ENTITY_TYPES = ['class', 'file', 'function', 'import', 'package'] as const;

/** One row for each file in which an entity occurs. */
export const ENTITIES = defineRelation({
  id: 'adit.source.entities',
  revision: 1,
  columns: {
    type: { type: 'text', doc: 'class, file, function, import or package.' },
    name: { type: 'text' },
    ecosystem: { type: 'text' },
    path: { type: 'path' },
    local: { type: 'bool', doc: 'Of an import: whether it was found among the same files.' },
  },
  key: ['type', 'name', 'ecosystem', 'path'],
});
