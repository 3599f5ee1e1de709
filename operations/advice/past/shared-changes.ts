import type { Change, KnownFile } from './known-file.js';
import { RECENT } from './known-file.js';

/** Calls `visit` with the newest changes, newest first, and the rank of each. */
export function recentChanges(
  changes: readonly Change[],
  most: number,
  visit: (change: Change, rank: number) => void,
): void {
  for (let rank = 0; rank < most && rank < changes.length; rank++) visit(changes[changes.length - 1 - rank]!, rank);
}

/** How many of the query's files a change holds, counted once for each change. */
export function overlapWith(query: ReadonlySet<KnownFile>): (change: Change) => number {
  const known = new Map<Change, number>();
  return (change) => {
    if (query.size === 1) return 1;
    let overlap = known.get(change);
    if (overlap === undefined) {
      overlap = 0;
      for (const file of change) if (query.has(file)) overlap++;
      known.set(change, overlap);
    }
    return overlap;
  };
}

/** The newest changes to `because` that changed `file` too, newest first. */
export function sharedChanges(file: KnownFile, because: KnownFile, among = RECENT): Change[] {
  return because.changes
    .slice(-among)
    .filter((change) => change.includes(file))
    .reverse();
}
