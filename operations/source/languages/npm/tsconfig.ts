import { type ParseError, parse } from 'jsonc-parser';
import { folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { asTable, asText, asTexts, type Table } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';

export function parseJson(text: string): Table {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new SyntaxError('not JSON');
  return asTable(value);
}

/** The compiler options that bear on resolution, with each path made relative to the root. */
export interface Options {
  readonly baseUrl?: string;
  readonly outDir?: string;
  readonly rootDir?: string;
  readonly paths?: { readonly from: string; readonly patterns: Table };
  /** The folder of the config that is in use, and not of one that it extends. */
  readonly configDir: string;
}

const CONFIG_DIR = /^\$\{configDir\}/;

const placed = (written: string, from: string, configDir: string) =>
  joinPath(CONFIG_DIR.test(written) ? configDir : from, written.replace(CONFIG_DIR, '.'));

/** `inPackage` finds a file of a workspace package, which a config may extend. Gives the options that govern a file. */
export async function readTsconfigs(
  project: Project,
  inPackage: (from: string, specifier: string) => string | undefined,
) {
  const find = (from: string, written: string) => {
    const path = /^\.\.?(\/|$)/.test(written) ? joinPath(folderOf(from), written) : inPackage(from, written);
    return path && project.firstExisting([path, `${path}.json`, joinPath(path, 'tsconfig.json')]);
  };
  const extended = (path: string, config: Table) =>
    asTexts(config.extends).flatMap((written) => find(path, written) ?? []);
  const referenced = (path: string, config: Table) =>
    [config.references].flat().flatMap((reference) => find(path, `./${asText(asTable(reference).path) ?? ''}`) ?? []);

  const configs = new Map<string, Table>();
  for (let next = project.matching(/(^|\/)[jt]sconfig\.json$/); next.length > 0; ) {
    const read = await project.manifests(next, parseJson);
    for (const path of next) configs.set(path, read.get(path) ?? {});
    const named = [...read].flatMap(([path, config]) => [...extended(path, config), ...referenced(path, config)]);
    next = [...new Set(named)].filter((path) => !configs.has(path));
  }

  /** Each compiler option, with the folder of the config that states it. */
  const merged = new Map<string, Record<string, { from: string; value: unknown }>>();
  function statedFor(path: string) {
    if (merged.has(path)) return merged.get(path)!;
    // A config that extends itself finds this.
    merged.set(path, {});
    const stated = asTable(configs.get(path)!.compilerOptions);
    const options = Object.assign({}, ...extended(path, configs.get(path)!).map((it): unknown => statedFor(it)));
    for (const name of ['baseUrl', 'outDir', 'rootDir', 'paths'])
      if (stated[name]) options[name] = { from: folderOf(path), value: stated[name] };
    return merged.set(path, options).get(path)!;
  }

  function optionsOf(path: string): Options {
    const [stated, configDir] = [statedFor(path), folderOf(path)];
    const [baseUrl, outDir, rootDir] = [stated.baseUrl, stated.outDir, stated.rootDir].map((option) => {
      const written = asText(option?.value);
      return written && placed(written, option!.from, configDir);
    });
    const paths = stated.paths && { from: stated.paths.from, patterns: asTable(stated.paths.value) };
    return { baseUrl, outDir, rootDir, paths, configDir };
  }

  return remembered(folderOf, (file: string): Options[] => {
    const nearest = project.firstExisting(
      foldersAbove(file).flatMap((folder) => ['ts', 'js'].map((kind) => joinPath(folder, `${kind}config.json`))),
    );
    if (nearest === undefined) return [];
    // A config often only lists others beside it, which hold the options.
    const beside = referenced(nearest, configs.get(nearest)!).filter((path) => folderOf(path) === folderOf(nearest));
    return [nearest, ...beside].map(optionsOf);
  });
}

/** Where `paths` sends a specifier: by an exact pattern, or else the one with the longest prefix. */
export function aliasesOf(
  { paths, baseUrl, configDir }: Options,
  specifier: string,
): { pattern: string; targets: (string | undefined)[] } | undefined {
  const matches = Object.keys(paths?.patterns ?? {}).flatMap((pattern) => {
    const [before = '', after] = pattern.split('*');
    if (after === undefined) return pattern === specifier ? [{ pattern, rank: Number.MAX_SAFE_INTEGER, star: '' }] : [];
    const fits =
      specifier.length >= before.length + after.length && specifier.startsWith(before) && specifier.endsWith(after);
    return fits
      ? [{ pattern, rank: before.length, star: specifier.slice(before.length, specifier.length - after.length) }]
      : [];
  });
  const [best] = matches.sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const targets = asTexts(paths!.patterns[best.pattern]).map((target) =>
    placed(
      target.replace('*', () => best.star),
      baseUrl ?? paths!.from,
      configDir,
    ),
  );
  return { pattern: best.pattern, targets };
}
