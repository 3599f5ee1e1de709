import { defineRecord, defineRelation } from '../../src/sdk/index.js';
import { CHANGES, EVENTS } from '../git/index.js';

const LINE_COUNT = { type: 'int', nullable: true, unit: 'lines', doc: 'Null if binary, or not counted.' } as const;
const STEP = { type: 'int', doc: 'A commit or a merge. Its parents have lower steps.' } as const;
const SIDE = { type: 'int', doc: 'Which of its parents, from 0.' } as const;

export const LINES = defineRelation({
  id: 'adit.history.lines',
  revision: 1,
  columns: { position: CHANGES.columns.position, path: CHANGES.columns.path, added: LINE_COUNT, deleted: LINE_COUNT },
  key: ['position', 'path'],
});

export const MODE_CHANGES = defineRelation({
  id: 'adit.history.mode-changes',
  revision: 1,
  columns: { position: CHANGES.columns.position, path: { type: 'path', doc: 'Its mode changed, and nothing else.' } },
  key: ['position', 'path'],
});

export const COMMIT_GROUPS = defineRelation({
  id: 'adit.history.commit-groups',
  revision: 1,
  columns: { position: { type: 'int', doc: 'A commit that is in a group.' }, group: { type: 'text' } },
  key: ['position'],
});

export const HISTORY_KIND = {
  type: 'choice',
  of: ['first-parent', 'commits'],
  default: 'first-parent',
  doc: 'Count a merged branch as one change, or each of its commits as one.',
} as const;

export const COMMITS = defineRelation({
  id: 'adit.history.commits',
  revision: 1,
  columns: {
    ...EVENTS.columns,
    time: { type: 'int', unit: 'seconds since 1970', doc: "The committer's." },
    parents: { type: 'int' },
    author: { type: 'text', doc: 'NAME <EMAIL>, as written. Where a bot squashed the work of people: PERSON via BOT.' },
    subject: { type: 'text' },
  },
  key: ['position'],
  order: [{ column: 'position' }],
});

export const RENAMES = defineRelation({
  id: 'adit.history.renames',
  revision: 2,
  columns: {
    position: { type: 'int' },
    from: { type: 'path' },
    to: { type: 'path' },
    similarity: { type: 'int', unit: 'percent' },
    kind: { type: 'text', doc: 'rename; port, to another language; or stub, if a new file took the old path.' },
  },
  key: ['position', 'from'],
});

/** Empty where each position follows the one before. */
export const ANCESTRY = defineRelation({
  id: 'adit.history.ancestry',
  revision: 1,
  columns: {
    step: STEP,
    side: SIDE,
    position: { type: 'int', nullable: true, doc: 'Null for a merge; below 0 before the window.' },
    parent: { type: 'int', nullable: true, doc: "That parent's step; null if it is not listed." },
  },
  key: ['step', 'side'],
});

export const MERGE_MOVES = defineRelation({
  id: 'adit.history.grafts',
  revision: 1,
  columns: {
    step: STEP,
    side: SIDE,
    to: { type: 'path', doc: 'A path that the merge has, and none of its parents.' },
    from: { type: 'path', nullable: true, doc: 'Where that parent had the file, if it did.' },
  },
  key: ['step', 'side', 'to'],
});

export const TOUCHES = defineRelation({
  id: 'adit.history.touches',
  revision: 2,
  columns: {
    position: { type: 'int' },
    path: { type: 'path', doc: 'The name that the commit left the file with, or deleted.' },
    status: { type: 'text', doc: 'A, D, M, or R for a rename.' },
    file: { type: 'int', doc: 'The same through renames, and another when a path is used again.' },
    today: { type: 'path', nullable: true, doc: "The file's name at the basis; null if it is gone." },
  },
  key: ['position', 'path', 'file'],
});

export const MERGES = defineRelation({
  id: 'adit.history.merges',
  revision: 1,
  columns: { step: STEP, commit: { type: 'text' }, time: COMMITS.columns.time, subject: { type: 'text' } },
  key: ['step'],
});

export const BRANCH_MOVES = defineRelation({
  id: 'adit.history.branch-moves',
  revision: 1,
  columns: {
    step: STEP,
    from: { type: 'path', doc: "A file of the merge's first parent." },
    to: { type: 'path', doc: 'Where the merged commits, taken together, left it. That can be the same path.' },
  },
  key: ['step', 'from', 'to'],
});

export const MEMBERS = defineRelation({
  id: 'adit.history.members',
  revision: 1,
  columns: {
    member: { type: 'int', doc: "A commit's position among the commits." },
    position: { type: 'int', doc: 'That of the change which it is part of.' },
    landed: { type: 'int', doc: 'With which first-parent commit it reached the main line, from 0 in the window.' },
  },
  key: ['member'],
  order: [{ column: 'position' }],
});

export const GROUPING = defineRecord({
  id: 'adit.history.grouping',
  revision: 1,
  fields: {
    merged_commits: { type: 'int', doc: 'Commits that reached the main line through a merge.' },
    branches_joined: { type: 'int', doc: 'Merged branches of several commits that each count as one change.' },
    branches_opened: { type: 'int', doc: 'Long-lived or large ones, whose commits and branches count for themselves.' },
  },
});

export const NAMES = defineRelation({
  id: 'adit.history.names',
  revision: 1,
  columns: {
    path: { type: 'path' },
    file: { type: 'int', doc: 'The last file that had the path.' },
    live: { type: 'bool', doc: 'Whether the basis has the path.' },
  },
  key: ['path'],
});

export const MERGED_TIPS = defineRelation({
  id: 'adit.history.merged-tips',
  revision: 1,
  columns: {
    commit: { type: 'text', doc: 'The last commit of a branch, when it was merged.' },
    branch: { type: 'text', doc: "The branch's name, as far as the merge's subject tells." },
  },
  key: ['commit'],
});

export const EXTENT = defineRecord({
  id: 'adit.history.extent',
  revision: 1,
  fields: {
    changes: { type: 'int', doc: 'Later changes take their positions from here.' },
    files: { type: 'int', doc: 'Files that are new later take their ids from here.' },
    landings: { type: 'int', doc: 'Later first-parent commits are numbered from here.' },
  },
});

export const UNITS = defineRelation({
  id: 'adit.contributions.units',
  revision: 1,
  columns: { file: { type: 'path' }, path: { type: 'path', doc: 'What it rolls up to.' } },
  key: ['file'],
});

/** What a log of commits gives, and what later steps take from it. */
export const LOG_PORTS = {
  commits: COMMITS,
  changes: CHANGES,
  prelude: CHANGES,
  ancestry: ANCESTRY,
  merges: MERGES,
} as const;
export const MOVES_PORTS = { renames: RENAMES, merge_moves: MERGE_MOVES, branch_moves: BRANCH_MOVES } as const;
