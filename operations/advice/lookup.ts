import { AditError, defineRecord, didYouMean, isWithin, nearPaths, normalizePath } from '../../src/sdk/index.js';

export const PATHS = {
  type: 'list',
  of: { type: 'path' },
  default: [],
  doc: 'Files, or folders for all of their files. With none, the change is asked about.',
} as const;

export const ABSENT = defineRecord({
  id: 'adit.paths.absent',
  revision: 1,
  fields: { paths: { type: 'list', of: { type: 'path' } } },
});

export interface Found {
  readonly path: string;
  /** Not at the basis, though it may be in the work tree. */
  readonly is_new: boolean;
  readonly renamed_from: string | null;
  readonly near_match: string | null;
}

/**
 * The files that a typed path means: itself, all in it, or the file that once had that name. `todayOf` gives that
 * file's path now: null if it is gone, and undefined if there never was one.
 */
export function findFiles(
  written: string,
  live: readonly string[],
  todayOf: (oldName: string) => string | null | undefined,
  absent: readonly string[],
): Found[] {
  const typed = normalizePath(written);
  const found = (path: string): Found => ({ path, is_new: false, renamed_from: null, near_match: null });
  const within = live.filter((path) => isWithin(path, typed));
  if (within.length > 0 || typed === '') return within.map(found);
  const near = nearPaths(typed, live);
  const today = todayOf(typed);
  const isAbsent = absent.includes(typed);
  if (today && isAbsent) return [{ ...found(today), renamed_from: typed }];
  if (!isAbsent) return [{ ...found(typed), is_new: true, near_match: today ?? near[0] ?? null }];
  if (today === null) throw new AditError(`"${typed}" has been deleted`, 'Give --rev a revision that still has it.');
  throw new AditError(`there is no "${typed}" in the repository`, didYouMean(near) ?? 'Check the path, and --repo.');
}
