// Which config compiles a file, and which source a file of build output comes from.
import { append, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import { matcherOf } from '../../resolving/globs.js';
import { remembered } from '../../resolving/remembered.js';
import type { Tsconfig } from './tsconfig.js';

/** A config's globs know only `*`, `**` and `?`, and a folder stands for all in it. */
const matcher = (globs: readonly string[]) =>
  matcherOf(
    globs
      .map((it) => it.replace(/[[\]{}]/g, '\\$&'))
      .flatMap((it) => (it === '.' ? '**' : /(^|\/)\*$/.test(it) ? it : [it, `${it}/**`])),
  ) ?? (() => false);

function inclusionBy({ path, files, include, exclude, outDirs }: Tsconfig): (file: string) => boolean {
  const listed = new Set(files);
  const isIncluded = matcher(include ?? (files ? [] : [folderOf(path)]));
  const isExcluded = matcher(exclude ?? outDirs);
  return (file) => listed.has(file) || (isIncluded(file) && !isExcluded(file));
}

/** Without `rootDir`, tsc takes the folder that holds all that it compiles. */
function rootOf({ path, rootDir, files, include, options }: Tsconfig): string {
  if (rootDir !== undefined) return rootDir;
  const named = [...(files ?? []), ...(include ?? [])].filter((it) => !it.endsWith('.d.ts'));
  const folders = named.map((it) => foldersAbove(/\*|\.\w+$/.test(it) ? it.replace(/\*.*/s, '_') : `${it}/_`));
  const shared = folders[0]?.find((folder) => folders.every((above) => above.includes(folder)));
  return options.composite === true || shared === undefined ? folderOf(path) : shared;
}

export function governing(configs: ReadonlyMap<string, Tsconfig>) {
  const inFolder = new Map<string, Tsconfig[]>();
  for (const config of configs.values()) append(inFolder, folderOf(config.path), config);
  const pathOf = ({ path }: Tsconfig) => path;
  const includes = remembered(pathOf, inclusionBy);

  /** A config after all that it refers to, since tsc leaves their files to them. */
  const familyOf = remembered(pathOf, (head: Tsconfig) => {
    const family = new Set([head]);
    for (const { references } of family) for (const path of references) family.add(configs.get(path)!);
    return [...[...family].slice(1), head];
  });

  /** The configs above a file that an editor would look at, the nearest first. */
  const above = remembered(folderOf, (file: string) =>
    foldersAbove(file).flatMap((folder) =>
      ['tsconfig.json', 'jsconfig.json'].flatMap((name) => configs.get(joinPath(folder, name)!) ?? []),
    ),
  );

  /** Groups of configs to try in turn. A group has several only if none of them lists the file. */
  function configsFor(file: string): (readonly Tsconfig[])[] {
    const heads = above(file);
    if (heads.length === 0) return [];
    const folder = folderOf(heads[0]!.path);
    const nearest = heads.filter(({ path }) => folderOf(path) === folder);
    if (/\.[cm]?jsx?$/.test(file)) nearest.reverse();
    // Bundlers give a project's options to its scripts and components too, whether or not tsc checks them.
    const names = /\.[cm]?tsx?$/.test(file) ? [file] : [file, file.replace(/\.\w+$/, '.ts')];
    const lists = (config: Tsconfig) => names.some(includes(config));
    const owner = nearest.flatMap(familyOf).find(lists);
    if (owner) return [[owner]];
    const other = inFolder.get(folder)!.find(lists) ?? heads.slice(nearest.length).flatMap(familyOf).find(lists);
    // It may also be compiled because a listed file imports it.
    const beside = familyOf(nearest[0]!).filter(({ path }) => folderOf(path) === folder);
    return other ? [[other], beside] : [beside];
  }

  const builtFrom = new Map<string, string[]>();
  for (const config of configs.values()) for (const out of config.outDirs) append(builtFrom, out, rootOf(config));

  /** Build output is seldom in the tree, but `outDir` and `rootDir` say what it is built from. */
  const sourcesOf = (path: string): string[] =>
    [path, ...foldersAbove(path)].flatMap((out) =>
      (builtFrom.get(out) ?? []).flatMap((root) => joinPath(root, out === '.' ? path : path.slice(out.length)) ?? []),
    );

  return { configsFor: remembered((file: string) => file, configsFor), sourcesOf };
}
