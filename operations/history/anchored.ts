// For advice, which is asked after every commit, a history is kept in two parts: large tables up to an anchor commit,
// which seldom moves, and a short tail after it. So a new commit stores, and costs, little more than itself.
import { defineBytes, defineRelation, type Frame } from '../../src/sdk/index.js';
import { IGNORED_REVS, PARTIAL_CLONE, SOURCE } from '../git/index.js';
import { type COMMITS, NAMES, TOUCHES } from './relations.js';
import { COMMIT_ROLES, SETTINGS } from './roles.js';

export const PART_INPUTS = {
  source: SOURCE,
  blobs: PARTIAL_CLONE,
  ignored_revs: IGNORED_REVS,
  settings: SETTINGS,
} as const;

/** Bytes, since a table of ids would take longer to open than advice takes to give. */
const COMMIT_IDS = defineBytes({
  id: 'adit.history.commit-ids',
  revision: 1,
  media_type: 'application/octet-stream',
});

export const LANDINGS = defineRelation({
  id: 'adit.history.landings',
  revision: 1,
  columns: {
    landed: { type: 'int', doc: 'How many first-parent commits were read before this one.' },
    commit: { type: 'text' },
    position: { type: 'int', nullable: true, doc: 'The changes before this are its past. Null if that is not known.' },
  },
  key: ['landed'],
});

/** The ids of a part's changes, in order, with nothing between them. */
export function packIds({ columns: { commit } }: Frame<typeof COMMITS>): Uint8Array {
  return Buffer.from(Array.from(commit.values, (id) => commit.dictionary![id]).join(''), 'hex');
}

/** A tail goes on with the positions and the file ids of the part before it, and has only the names that differ. */
export const PART_OUTPUTS = {
  touches: TOUCHES,
  labels: COMMIT_ROLES,
  names: NAMES,
  ids: COMMIT_IDS,
  landings: LANDINGS,
} as const;

/** What an operation takes to read both parts. */
export const BOTH_PARTS = {
  ...PART_OUTPUTS,
  new_touches: TOUCHES,
  new_labels: COMMIT_ROLES,
  new_names: NAMES,
  new_ids: COMMIT_IDS,
  new_landings: LANDINGS,
} as const;
