// What has gone with adding a file in the same place.
import { baseName, folderOf } from '../../../src/sdk/index.js';
import type { Change, Past } from '../past/past.js';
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

function additionsLike(past: Past, folder: string, place: string, isLike: (path: string) => boolean): Additions {
  const changes = new Set<Change>();
  const siblings: string[] = [];
  for (const addition of past.additionsUnder(folder)) {
    if (!isLike(addition.path)) continue;
    if (siblings.length < MOST_SIBLINGS && addition.file.path !== null) siblings.push(addition.file.path);
    const change = addition.change();
    if (change && changes.add(change).size === MOST_CHANGES) break;
  }
  return { place: folder === '.' ? place : `${folder}/${place}`, changes: [...changes], siblings };
}

/** Earlier files of a new one's kind in its folder. If there are too few, those in the folders beside it count. */
export function earlierAdditions(past: Past, path: string, roleOf: (path: string) => string): Additions {
  const [folder, extension, role] = [folderOf(path), extensionOf(path), roleOf(path)];
  const isOfKind = (other: string) => extensionOf(other) === extension && roleOf(other) === role;
  const inFolder = additionsLike(
    past,
    folder,
    `*${extension}`,
    (other) => folderOf(other) === folder && isOfKind(other),
  );
  if (inFolder.changes.length >= FEWEST_CHANGES || inFolder.siblings.length > 0 || folder === '.') return inFolder;
  const above = folderOf(folder);
  const isBeside = (other: string) => folderOf(other) !== above && folderOf(folderOf(other)) === above;
  const name = baseName(path);
  const named = additionsLike(past, above, `*/${name}`, (other) => baseName(other) === name && isBeside(other));
  if (named.changes.length >= FEWEST_CHANGES) return named;
  return additionsLike(past, above, `*/*${extension}`, (other) => isBeside(other) && isOfKind(other));
}
