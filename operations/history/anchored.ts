// For advice, which is asked after every commit, a history is kept in two parts: large tables up to an anchor commit,
// which seldom moves, and a short tail after it. So a new commit stores, and costs, little more than itself.
import { IGNORED_REVS, PARTIAL_CLONE, SOURCE } from '../git/index.js';
import { NAMES, TOUCHES } from './relations.js';
import { COMMIT_ROLES, SETTINGS } from './roles.js';

export const PART_INPUTS = {
  source: SOURCE,
  blobs: PARTIAL_CLONE,
  ignored_revs: IGNORED_REVS,
  settings: SETTINGS,
} as const;

/** A tail goes on with the positions and the file ids of the part before it, and has only the names that differ. */
export const PART_OUTPUTS = { touches: TOUCHES, labels: COMMIT_ROLES, names: NAMES } as const;

/** What an operation takes to read both parts. */
export const BOTH_PARTS = {
  ...PART_OUTPUTS,
  new_touches: TOUCHES,
  new_labels: COMMIT_ROLES,
  new_names: NAMES,
} as const;
