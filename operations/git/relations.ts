import { defineRecord, defineRelation, type Omission, omission, type RecordOf } from '../../src/sdk/index.js';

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

export const WINDOW = { type: 'count_or_all', default: 'all', doc: 'How many of the newest commits to read.' } as const;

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

export const PARTIAL_CLONE = defineRecord({
  id: 'adit.git.blobs',
  revision: 1,
  fields: {
    partial_clone: { type: 'text', nullable: true, doc: 'If it is one, the digest of the packs that it has.' },
  },
});

const STATED = { type: 'bool', nullable: true, doc: 'Its linguist attribute, if one is stated.' } as const;

export const FILES = defineRelation({
  id: 'adit.git.files',
  revision: 1,
  columns: { path: { type: 'path' }, generated: STATED, vendored: STATED, documentation: STATED },
  key: ['path'],
});

export const IGNORED_REVS = defineRelation({
  id: 'adit.git.ignored-revs',
  revision: 1,
  columns: { commit: { type: 'text' } },
  key: ['commit'],
});

export const ALLOW_SHALLOW = {
  type: 'bool',
  default: false,
  doc: 'Mine what a shallow clone has, as a partial result.',
} as const;

export const BASE = {
  type: 'text',
  optional: true,
  callerOnly: true,
  doc: 'Take the commits since the merge base with this revision as the change.',
} as const;

export const HOOK = {
  type: 'bool',
  default: false,
  callerOnly: true,
  doc: "For a pre-commit hook: check what is staged, with the branch's earlier commits, and say nothing but a warning.",
} as const;

export const PENDING = defineRelation({
  id: 'adit.git.pending',
  revision: 1,
  columns: { path: { type: 'path' }, status: { type: 'text', doc: 'A, D or M.' } },
  key: ['path'],
});

const BLOB_ID = {
  type: 'text',
  nullable: true,
  doc: 'The id of a blob. Null if there is no plain file, or it is not read.',
} as const;

/** Pins the content of a change by ids alone, so that no uncommitted text is stored. */
export const VERSIONS = defineRelation({
  id: 'adit.git.versions',
  revision: 1,
  columns: {
    ...PENDING.columns,
    before: BLOB_ID,
    after: BLOB_ID,
    in_work_tree: { type: 'bool', doc: 'Whether the text after the change is only in the work tree.' },
    is_earlier: { type: 'bool', doc: "In a hook: whether only the branch's earlier commits changed it." },
  },
  key: ['path'],
});

export const REVIEW = defineRecord({
  id: 'adit.git.review',
  revision: 1,
  fields: {
    dismissed: { type: 'list', of: { type: 'text' }, doc: 'Globs of the files not to warn of in this change.' },
    passed: { type: 'text', nullable: true, doc: 'In a hook, the kind of commit that is let through, such as amend.' },
  },
});

/** The rows of each position, in a relation that is ordered by it. */
export function runsOf(positions: Float64Array): { position: number; start: number; end: number }[] {
  const runs = [];
  for (let start = 0, end = 0; start < positions.length; start = end) {
    while (positions[end] === positions[start]) end++;
    runs.push({ position: positions[start]!, start, end });
  }
  return runs;
}

/** What a partial clone lacks is pinned by its probe. In any other a missing blob is damage, which must not be cached. */
export function missingBlobs(
  { partial_clone }: RecordOf<typeof PARTIAL_CLONE>,
  what: string,
  count: number,
): Omission[] {
  if (count === 0) return [];
  if (partial_clone === null) return [omission('execution_failed', `${what}, because a blob is missing`, { count })];
  return [omission('unsupported', `${what}, because this partial clone lacks their blobs`, { count })];
}
