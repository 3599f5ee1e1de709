import { comparePaths, type Frame, type RowOf } from '../../src/sdk/index.js';
import type { NAMES } from './relations.js';

/** Looks a path up in a sealed table of names, which is in the order of its paths. */
export function nameIn(names: Frame<typeof NAMES>, path: string): RowOf<typeof NAMES> | undefined {
  let [low, high] = [0, names.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = comparePaths(names.cell('path', middle) as string, path);
    if (order === 0) return names.row(middle);
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
