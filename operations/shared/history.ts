import { defineRecord, defineRelation } from '../../src/sdk/index.js';

export const SOURCE = defineRecord({
  id: 'adit.git.source',
  revision: 1,
  fields: {
    commit: { type: 'text', doc: 'The basis, as a full id.' },
    object_format: { type: 'choice', of: ['sha1', 'sha256'] },
    shallow_boundary: { type: 'list', of: { type: 'text' }, doc: 'The commits whose parents a shallow clone lacks.' },
  },
});

export const EVENTS = defineRelation({
  id: 'adit.history.events',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'The oldest extracted commit has 0.' },
    commit: { type: 'text' },
  },
  key: ['position'],
  order: [{ column: 'position' }],
});

export const CHANGES = defineRelation({
  id: 'adit.history.changes',
  revision: 1,
  columns: {
    position: { type: 'int', doc: 'The event that changed the path.' },
    path: { type: 'path' },
    status: { type: 'text', doc: 'A (added), D (deleted), M (modified) or T (type changed).' },
  },
  key: ['position', 'path'],
});

export const BASIS = defineRecord({
  id: 'adit.history.basis',
  revision: 1,
  fields: {
    basis_revision: { type: 'text', optional: true, doc: 'The commit that was mined, as a full id.' },
    available_transitions: { type: 'int', doc: 'The first-parent commits that there are.' },
    extracted_transitions: { type: 'int', doc: 'Those within the window.' },
    window_truncated: { type: 'bool', doc: 'Whether older commits lie outside the window.' },
    window_oldest_commit: { type: 'text', optional: true },
    window_newest_commit: { type: 'text', optional: true },
  },
});

export const PATH_IDENTITY = defineRecord({
  id: 'adit.history.path-identity',
  revision: 1,
  fields: {
    comparison: { type: 'text' },
    case_sensitive: { type: 'bool' },
    unicode_normalization: { type: 'text' },
    trailing_slash: { type: 'bool' },
    symlinks_resolved: { type: 'bool' },
    submodules_resolved: { type: 'bool' },
    invalid_utf8: { type: 'text' },
  },
});
