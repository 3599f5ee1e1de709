import { type Frame, isWithin, normalizePath } from '../../src/sdk/index.js';
import type { PATH_ROLES, Units } from '../history/index.js';
import { within } from '../source/index.js';

export const PAIR_PATHS = {
  type: 'list',
  of: { type: 'path' },
  default: [],
  doc: 'Only the pairs within these folders, and those of these files. Default: all.',
} as const;

/**
 * Says whether a pair was asked about. A folder asks for the pairs within it. A file, or a folder that is rolled up to
 * one unit, has none within it, and asks for its partners anywhere.
 */
export function pairTest(
  paths: readonly string[],
  roles: Frame<typeof PATH_ROLES>,
  units: Units,
  fileOf = (unit: string) => unit,
) {
  if (paths.length === 0) return () => true;
  const all = roles.columns.path.dictionary!;
  within(all.map(fileOf), paths);
  const [inside, open] = [new Set<number | undefined>(), new Set<number | undefined>()];
  for (const root of paths.map((path) => normalizePath(path))) {
    const held = all.filter((name) => root === '' || isWithin(fileOf(name), root));
    const ids = new Set(held.flatMap((name) => units.idOf(name) ?? []));
    for (const id of ids) inside.add(id);
    if (fileOf(held[0]!) === root || (!units.areFiles && ids.size === 1)) for (const id of ids) open.add(id);
  }
  return ({ a, b }: { a: number; b: number }) => open.has(a) || open.has(b) || (inside.has(a) && inside.has(b));
}
