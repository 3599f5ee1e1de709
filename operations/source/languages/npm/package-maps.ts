// The tables that send a name elsewhere: tsconfig's `paths`, and a package's `exports`, `imports` and `typesVersions`.
import { asTable, asTexts, type Table } from '../../resolving/manifest-values.js';

/** The version of TypeScript for which a package's ranges are read. */
const TYPESCRIPT = [5, 9, 3];
const MAX_NESTING = 32;

/** Whether one comparison of a range holds, such as `>=4.2` or `5.x`. */
function holds(comparison: string): boolean {
  const [, sign = '', version = ''] = /^([<>]=?|[=~^])?v?([\d.]*)/.exec(comparison)!;
  if (sign === comparison) return false;
  const stated = version.split('.').filter(Boolean).map(Number);
  const orderOf = (parts: number[]) => parts.map((part, at) => (TYPESCRIPT[at] ?? 0) - part).find(Boolean) ?? 0;
  const order = orderOf(stated);
  if (sign === '^' || sign === '~') return order >= 0 && orderOf(stated.slice(0, sign === '^' ? 1 : 2)) === 0;
  return order === 0 ? sign === '' || sign.endsWith('=') : sign.startsWith(order > 0 ? '>' : '<');
}

const isInRange = (range: string) => range.split('||').some((some) => (some.match(/\S+/g) ?? []).every(holds));

/** The key that a name matches: itself, or else the pattern with the longest prefix. `star` is what its `*` stands for. */
function bestKey(table: Table, name: string, isLongerBetter: boolean): { key: string; star: string } | undefined {
  if (Object.hasOwn(table, name) && !name.includes('*')) return { key: name, star: '' };
  const matches = Object.keys(table).flatMap((key) => {
    const [before = '', after] = key.split('*');
    if (after === undefined || name.length < key.length - 1 || !name.startsWith(before) || !name.endsWith(after))
      return [];
    return [{ key, star: name.slice(before.length, name.length - after.length), rank: before.length }];
  });
  return matches.sort((a, b) => b.rank - a.rank || (isLongerBetter ? b.key.length - a.key.length : 0))[0];
}

export interface Mapping {
  readonly key: string;
  /** One is exact if the table itself gives its extension. */
  readonly targets: readonly { readonly path: string; readonly isExact: boolean }[];
}

/** Where a table in the form of `paths` sends a name. */
export function mapped(paths: Table, name: string): Mapping | undefined {
  const best = bestKey(paths, name, false);
  if (!best) return undefined;
  const targets = asTexts(paths[best.key]).map((target) => ({
    path: target.replace('*', () => best.star),
    isExact: /\.([cm]?[jt]sx?|json)$/.test(target),
  }));
  return { key: best.key, targets };
}

export const versionedPaths = ({ typesVersions }: Table): Table =>
  asTable(Object.entries(asTable(typesVersions)).find(([range]) => isInRange(range))?.[1]);

/** Each target that these conditions allow, in the manifest's order. */
function allowed(value: unknown, conditions: readonly string[], depth = 0): string[] {
  if (typeof value !== 'object' || value === null) return asTexts(value);
  if (depth > MAX_NESTING) return [];
  const applies = (key: string) =>
    Array.isArray(value) ||
    key === 'default' ||
    conditions.includes(key) ||
    (key.startsWith('types@') && conditions.includes('types') && isInRange(key.slice('types@'.length)));
  return Object.entries(value).flatMap(([key, inner]) => (applies(key) ? allowed(inner, conditions, depth + 1) : []));
}

/** What `exports` gives for a subpath, or `imports` for a `#name`. Unlike Node, tsc goes on if a target is no file. */
export function targetsOf(field: unknown, name: string, conditions: readonly string[]): string[] {
  const hasSubpaths = Object.keys(asTable(field)).some((key) => /^[.#]/.test(key));
  const table = hasSubpaths ? asTable(field) : { '.': field };
  const best = bestKey(table, name, true);
  // A key that ends in a slash is the old way to export a folder.
  const key = best?.key ?? Object.keys(table).find((it) => it.endsWith('/') && name.startsWith(it));
  if (key === undefined) return [];
  return allowed(table[key], conditions).map((target) =>
    best ? target.replaceAll('*', () => best.star) : target + name.slice(key.length),
  );
}
