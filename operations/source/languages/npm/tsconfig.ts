import { type ParseError, parse } from 'jsonc-parser';
import { folderOf, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asText, asTexts, type Table } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';

export function parseJson(text: string): Table {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new SyntaxError('not JSON');
  return asTable(value);
}

/** What a config says that bears on resolution, with what it extends, and with each path made relative to the root. */
export interface Tsconfig {
  readonly path: string;
  readonly references: readonly string[];
  readonly files?: readonly string[];
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly baseUrl?: string;
  readonly rootDir?: string;
  readonly rootDirs: readonly string[];
  readonly typeRoots: readonly string[];
  /** `outDir` and `declarationDir`. */
  readonly outDirs: readonly string[];
  readonly paths: Table;
  /** Makes a target of `paths` relative to the root. */
  place(target: string): string | undefined;
  /** The compiler options as they are written. */
  readonly options: Table;
}

/** Each setting, with the folder of the config that states it. */
type Stated = ReadonlyMap<string, { readonly from: string; readonly value: unknown }>;

const CONFIG_DIR = /^\$\{configDir\}/;
const USUAL_NAME = /(^|\/)[jt]sconfig\.json$/;
const OTHER_NAME = /(^|\/)tsconfig[.-][^/]+\.json$/;

function tsconfigOf(path: string, stated: Stated, references: readonly string[]): Tsconfig {
  const placed = (written: string, from: string) =>
    joinPath(CONFIG_DIR.test(written) ? folderOf(path) : from, written.replace(CONFIG_DIR, '.').replaceAll('\\', '/'));
  function pathsOf(name: string): string[] | undefined {
    const { from = '.', value = null } = stated.get(name) ?? {};
    // An empty path means the config's folder.
    return value === null ? undefined : asTexts(value || '.').flatMap((written) => placed(written, from) ?? []);
  }
  const baseUrl = pathsOf('baseUrl')?.[0];
  return {
    path,
    references,
    files: pathsOf('files'),
    include: pathsOf('include'),
    exclude: pathsOf('exclude'),
    baseUrl,
    rootDir: pathsOf('rootDir')?.[0],
    rootDirs: pathsOf('rootDirs') ?? [],
    typeRoots: pathsOf('typeRoots') ?? [],
    outDirs: ['outDir', 'declarationDir'].flatMap((name) => pathsOf(name) ?? []),
    paths: asTable(stated.get('paths')?.value),
    place: (target) => placed(target, baseUrl ?? stated.get('paths')!.from),
    options: Object.fromEntries(Array.from(stated, ([name, { value }]) => [name, value])),
  };
}

/** Every config, by its path. `inPackage` gives the paths that a name may mean, since a config may extend a package's. */
export async function readTsconfigs(
  project: Project,
  inPackage: (from: string, specifier: string) => readonly (string | undefined)[],
): Promise<ReadonlyMap<string, Tsconfig>> {
  function find(from: string, written: string): string | undefined {
    const paths = /^\.\.?(\/|$)/.test(written) ? [joinPath(folderOf(from), written)] : inPackage(from, written);
    return project.firstExisting(paths.flatMap((it) => (it ? [it, `${it}.json`, joinPath(it, 'tsconfig.json')] : [])));
  }
  const extended = (path: string, config: Table) =>
    asTexts(config.extends).flatMap((written) => find(path, written) ?? []);
  const referenced = (path: string, config: Table) =>
    [config.references ?? []].flat().flatMap((it) => find(path, `./${asText(asTable(it).path) ?? ''}`) ?? []);

  // Nothing may use a config of another name, so one that is broken leaves nothing out.
  const others = project.matching(OTHER_NAME).filter((path) => project.files.get(path)!.kind !== 'symlink');
  const spare = await project.manifests(others, (text) => asTable(parse(text)));
  const written = new Map<string, Table>();
  const namedBy = (configs: ReadonlyMap<string, Table>) =>
    [...configs].flatMap(([path, config]) => [...extended(path, config), ...referenced(path, config)]);
  for (let next = [...new Set([...project.matching(USUAL_NAME), ...namedBy(spare)])]; next.length > 0; ) {
    const read = await project.manifests(next, parseJson);
    for (const path of next) written.set(path, read.get(path) ?? {});
    next = [...new Set(namedBy(read))].filter((path) => !written.has(path));
  }
  for (const [path, config] of spare) if (!written.has(path)) written.set(path, config);

  const merged = new Map<string, Stated>();
  function statedIn(path: string): Stated {
    if (merged.has(path)) return merged.get(path)!;
    // A config that extends itself finds this.
    merged.set(path, new Map());
    const config = written.get(path)!;
    const stated = new Map(extended(path, config).flatMap((base) => [...statedIn(base)]));
    const { files, include, exclude, compilerOptions } = config;
    for (const [name, value] of Object.entries({ ...asTable(compilerOptions), files, include, exclude }))
      if (value !== undefined) stated.set(name, { from: folderOf(path), value });
    return merged.set(path, stated).get(path)!;
  }

  return new Map(
    Array.from(written, ([path, config]) => [path, tsconfigOf(path, statedIn(path), referenced(path, config))]),
  );
}
