// What has gone with adding a file in the same place.
import { baseName, folderOf } from '../../../src/sdk/index.js';
import type { Change } from '../past/known-file.js';
import type { Past } from '../past/past.js';
import { extensionOf } from '../text/kinds.js';

const MOST_CHANGES = 30;
const MOST_SIBLINGS = 20;
const FEWEST_CHANGES = 3;

export interface Additions {
  /** Where such files lie, as a glob. */
  readonly place: string;
  /** The changes that added one, newest first. */
  readonly changes: readonly Change[];
  /** The newest of those files that are still there. */
  readonly siblings: readonly string[];
}

/** Finds the earlier files of a new one's kind in its folder. If there are none, those in the folders beside it count. */
export function additionFinder(past: Past, roleOf: (path: string) => string): (path: string) => Additions {
  const known = new Map<string, Additions>();

  function additionsLike(folder: string, depth: 1 | 2, name: string, role: string): Additions {
    const place = [...(folder === '.' ? [] : [folder]), ...(depth === 2 ? ['*'] : []), name].join('/');
    const isLike = (path: string) =>
      (baseName(path) === name || `*${extensionOf(path)}` === name) && roleOf(path) === role;
    if (known.has(`${role} ${place}`)) return known.get(`${role} ${place}`)!;
    const changes = new Set<Change>();
    const siblings: string[] = [];
    for (const addition of past.additionsTo(folder, depth)) {
      if (!isLike(addition.path)) continue;
      if (siblings.length < MOST_SIBLINGS && addition.file.path !== null) siblings.push(addition.file.path);
      const change = addition.change();
      if (change && changes.add(change).size === MOST_CHANGES) break;
    }
    const additions = { place, changes: [...changes], siblings };
    known.set(`${role} ${place}`, additions);
    return additions;
  }

  return (path) => {
    const [folder, anyName, role] = [folderOf(path), `*${extensionOf(path)}`, roleOf(path)];
    const inFolder = additionsLike(folder, 1, anyName, role);
    if (inFolder.changes.length >= FEWEST_CHANGES || inFolder.siblings.length > 0 || folder === '.') return inFolder;
    const named = additionsLike(folderOf(folder), 2, baseName(path), role);
    return named.changes.length >= FEWEST_CHANGES ? named : additionsLike(folderOf(folder), 2, anyName, role);
  };
}
