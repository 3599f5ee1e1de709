import { defineRecord, defineRelation, type Frame, pathMatcher, type RecordOf } from '../../src/sdk/index.js';

export const PATH_ROLE_NAMES = [
  'source',
  'test',
  'docs',
  'changelog',
  'manifest',
  'lockfile',
  'ci',
  'generated',
  'vendored',
] as const;
export const COMMIT_ROLE_NAMES = [
  'ordinary',
  'ignored',
  'bulk',
  'move',
  'sync',
  'release',
  'bot',
  'copy',
  'sweep',
] as const;

/** A commit that changes more is bulk. */
export const BULK_FILES = 50;

/** Files that change because a tool or a process says so. */
export const isTooling = (role: string) => role !== 'source' && role !== 'test' && role !== 'docs';
/** Commits that say nothing of what belongs together. A bot's or a release's does: it predicts the next one. */
export const isNoise = (role: string | undefined) => role !== undefined && role !== 'bot' && role !== 'release';
/** Commits that count as revisions, and for their authors. A sweep does, though it couples nothing. */
export const isWork = (role: string | undefined) => role === undefined || role === 'sweep';

/** How much of a commit counts as revisions. Whoever brings something in wrote it, however large the commit. */
export function workIn(role: string | undefined): 'all' | 'uncoupled' | 'additions' | 'none' {
  if (role === 'bot' || role === 'copy') return 'none';
  return role === undefined ? 'all' : role === 'sweep' ? 'uncoupled' : 'additions';
}

const TEXTS = { type: 'list', of: { type: 'text' } } as const;

export const SETTINGS = defineRecord({
  id: 'adit.settings',
  revision: 1,
  fields: {
    include: { ...TEXTS, optional: true },
    exclude: { ...TEXTS, optional: true },
    quiet: { type: 'list', of: TEXTS, optional: true },
    roles: { type: 'map', of: TEXTS, optional: true },
    commits: { type: 'map', of: { type: 'map', of: TEXTS }, optional: true },
    groups: { type: 'map', of: TEXTS, optional: true },
    people: { type: 'map', of: TEXTS, optional: true },
    teams: { type: 'map', of: TEXTS, optional: true },
  },
});

export type Settings = RecordOf<typeof SETTINGS>;

export const PATH_ROLES = defineRelation({
  id: 'adit.roles.paths',
  revision: 1,
  columns: {
    path: { type: 'path' },
    role: { type: 'text' },
    why: { type: 'text' },
    included: { type: 'bool', doc: "False if the config's include or exclude keeps it out of answers." },
  },
  key: ['path'],
});

export const COMMIT_ROLES = defineRelation({
  id: 'adit.roles.commits',
  revision: 1,
  columns: { position: { type: 'int' }, commit: { type: 'text' }, role: { type: 'text' }, why: { type: 'text' } },
  key: ['position'],
  order: [{ column: 'position', descending: true }],
});

/** The role of each commit that is not ordinary. */
export function rolesByPosition(labels: Frame<typeof COMMIT_ROLES>): Map<number, string> {
  return new Map(
    Array.from(labels.columns.position.values, (position, row) => [position, labels.cell('role', row) as string]),
  );
}

/** Whether the config asks not to hear of a pair. */
export function quietPairs({ quiet = [] }: Settings): (a: string, b: string) => boolean {
  const pairs = quiet.map((globs) => globs.map((glob) => pathMatcher([glob])));
  return (a, b) => pairs.some(([first, second]) => (first!(a) && second!(b)) || (first!(b) && second!(a)));
}
