// Pairs of files, gathered into links between the folders and files that are seen from one folder.
import { isUnder, stepsOf } from './names.js';
import type { Item, Sheet } from './sheet.js';

export type Pair = Item<'pairs'>;

/** An end is a file, or a folder with a slash after it. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly pairs: readonly Pair[];
  /** How many of them stand out. */
  readonly marked: number;
}

export const isFolder = (end: string) => end.endsWith('/');

export const isMarked = ({ picture }: Sheet<'pairs'>, { mark }: Pair) =>
  mark !== undefined && mark === picture.highlight;

/** The file, or the folder that stands for it: the first that is not on the way to `at`. */
export function endOf(path: string, at: string): string {
  const [steps, way] = [stepsOf(path), stepsOf(at)];
  const depth = steps.findIndex((step, index) => step !== way[index]) + 1;
  return depth === 0 || depth === steps.length ? path : `${steps.slice(0, depth).join('/')}/`;
}

/** In the order of their strongest pairs. The pairs within one folder are a link from it to itself. */
export function linksOf(sheet: Sheet<'pairs'>, pairs: readonly Pair[], at: string): Link[] {
  const between = Map.groupBy(pairs, ({ a, b }) => [endOf(a, at), endOf(b, at)].sort().join('\0'));
  return Array.from(between, ([key, some]) => {
    const [from, to] = key.split('\0') as [string, string];
    return { from, to, pairs: some, marked: some.filter((pair) => isMarked(sheet, pair)).length };
  });
}

export function pairsBetween(pairs: readonly Pair[], from: string, to: string): Pair[] {
  const isAt = (path: string, end: string) => (isFolder(end) ? isUnder(path, end.slice(0, -1)) : path === end);
  return pairs.filter(({ a, b }) => (isAt(a, from) && isAt(b, to)) || (isAt(b, from) && isAt(a, to)));
}

/** Goes down through the folders that hold only one more. */
export function deepest(folder: string, pairs: readonly Pair[]): string {
  const at = folder.slice(0, -1);
  const paths = pairs.flatMap(({ a, b }) => [a, b]).filter((path) => isUnder(path, at));
  const [only, other] = new Set(paths.map((path) => endOf(path, at)));
  return only !== undefined && other === undefined && isFolder(only) ? deepest(only, pairs) : at;
}
