// What coupling counts: live files, or the folders, packages or groups that they roll up to.
import {
  AditError,
  baseName,
  type Column,
  type Frame,
  folderOf,
  isTestData,
  pathMatcher,
  remap,
  stringColumn,
} from '../../src/sdk/index.js';
import { type Basket, collectAll, planPairs } from '../cochange/index.js';
import { runsOf } from '../git/index.js';
import { isTooling, type PATH_ROLES, quietPairs, type Settings } from './roles.js';

export const UNIT_PARAMETERS = {
  by: { type: 'text', default: 'file', doc: 'Roll up to a folder depth such as 2, to package, or to group.' },
  all_roles: { type: 'bool', default: false, doc: 'Also count the files and commits that their role sets aside.' },
} as const;

export const isByFunction = (by: string) => /^functions?$/i.test(by);

/** A function is counted as if it were a file of this name. */
export const functionUnit = (path: string, name: string) => `${path}::${name}`;
export const fileOfFunction = (unit: string) => unit.slice(0, unit.indexOf('::'));

const PACKAGE_FILE =
  /^(package\.json|Cargo\.toml|go\.mod|pyproject\.toml|setup\.py|pom\.xml|build\.(gradle(\.kts)?|sbt)|composer\.json|mix\.exs|pubspec\.yaml|.+\.(gemspec|csproj))$/;

function packageFinder(paths: readonly string[]): (path: string) => string {
  const packages = new Set(
    paths.filter((path) => PACKAGE_FILE.test(baseName(path)) && !isTestData(path)).map((path) => folderOf(path)),
  );
  const find = (path: string): string => (path === '.' || packages.has(path) ? path : find(folderOf(path)));
  return (path) => find(folderOf(path));
}

function groupFinder({ groups = {} }: Settings): (path: string) => string | null {
  const matchers = Object.keys(groups)
    .sort()
    .map((name) => [name, pathMatcher(groups[name]!)] as const);
  if (matchers.length === 0)
    throw new AditError(
      '--by group needs groups, and the config has none',
      'Add "groups: { NAME: [GLOB] }" to .adit/config.yaml.',
    );
  return (path) => matchers.find(([, matches]) => matches(path))?.[0] ?? null;
}

/** Undefined for files as they are. */
function rollUp(
  by: string,
  paths: readonly string[],
  settings: Settings,
): ((path: string) => string | null) | undefined {
  const word = by.toLowerCase().replace(/s$/, '');
  if (word === 'file') return undefined;
  if (word === 'package') return packageFinder(paths);
  if (word === 'group') return groupFinder(settings);
  if (word === 'folder' || word === 'dir') return (path) => folderOf(path);
  const depth = /^(?:(?:folder|dir|depth)[:=])?([1-9]\d{0,2})$/.exec(word)?.[1];
  if (depth) return (path) => folderOf(path, Number(depth));
  if (word === 'repository')
    throw new AditError(
      '--by repository pairs several repositories',
      'Run `adit coupling --each LIST --by repository`.',
    );
  throw new AditError(
    `--by: "${by}" is no way to roll up`,
    isByFunction(by)
      ? '`adit functions` and `adit coupling` count functions.'
      : 'Give file, folder, a folder depth such as 2, package or group.',
  );
}

export class Units {
  /** Sorted; a unit's id is its index. */
  readonly names: readonly string[];
  readonly areFiles: boolean;
  readonly leftOut = { tooling: 0, excluded: 0 };
  readonly #ids = new Map<string, number>();
  readonly #tooling = new Set<number>();
  readonly #source = new Set<number>();
  readonly #isQuiet: (a: string, b: string) => boolean;

  /** A tooling file stays a unit, so that its pairs can be counted as set aside; in a roll-up it is left out. */
  constructor(
    roles: Frame<typeof PATH_ROLES>,
    settings: Settings,
    { by, all_roles }: { by: string; all_roles: boolean },
    fileOf = (unit: string) => unit,
  ) {
    const unitOf = rollUp(by, roles.columns.path.dictionary!, settings);
    const files = roles.rows().map((file) => ({ ...file, tooling: !all_roles && isTooling(file.role) }));
    const { values, dictionary } = stringColumn(
      files.map(({ path, included, tooling }) => {
        const unit = included ? (unitOf ? unitOf(path) : path) : null;
        if (unit === null) this.leftOut.excluded++;
        else if (unitOf && tooling) this.leftOut.tooling++;
        else return unit;
        return null;
      }),
    );
    for (const [row, { path, role, tooling }] of files.entries()) {
      this.#ids.set(path, values[row]!);
      if (role === 'source') this.#source.add(values[row]!);
      if (tooling && !unitOf) this.#tooling.add(values[row]!);
    }
    this.names = dictionary!;
    this.areFiles = !unitOf;
    const isQuiet = quietPairs(settings);
    this.#isQuiet = (a, b) => isQuiet(fileOf(a), fileOf(b));
  }

  idOf(path: string): number | undefined {
    const id = this.#ids.get(path);
    return Number.isNaN(id) ? undefined : id;
  }

  /** The unit of each of today's paths; NaN for one that has none. */
  idsOf({ values, dictionary }: Column): Float64Array {
    return remap(
      values,
      dictionary!.map((path) => this.#ids.get(path) ?? Number.NaN),
    );
  }

  /** Whether it is a source file, or holds one. */
  isSource(unit: number): boolean {
    return this.#source.has(unit);
  }

  whySetAside(a: number, b: number): 'tooling' | 'quiet' | undefined {
    if (this.#tooling.has(a) || this.#tooling.has(b)) return 'tooling';
    return this.#isQuiet(this.names[a]!, this.names[b]!) ? 'quiet' : undefined;
  }

  /** Counts the pairs of units in the commits that are wanted. A commit counts once for a unit, however many files. */
  async countPairs(
    rows: { positions: Float64Array; units: Float64Array },
    isWanted: (position: number) => boolean,
    bounds: { minSupport: number; maxRows: number; signal: AbortSignal },
  ) {
    const ids: number[] = [];
    const baskets: Basket[] = [];
    for (const { position, start, end } of runsOf(rows.positions)) {
      if (!isWanted(position)) continue;
      const first = ids.length;
      for (const id of new Set(rows.units.subarray(start, end))) if (!Number.isNaN(id)) ids.push(id);
      baskets.push({ start: first, end: ids.length });
    }
    const { plans, touches, read } = planPairs(
      Float64Array.from(ids),
      this.names.length,
      baskets,
      bounds.minSupport,
      bounds.maxRows,
    );
    const { a, b, support } = read(await collectAll(plans, bounds.signal));
    return {
      pairs: Array.from(support, (count, row): UnitPair => ({ a: a[row]!, b: b[row]!, support: count })),
      touches,
    };
  }
}

export interface UnitPair {
  readonly a: number;
  readonly b: number;
  readonly support: number;
}
