// Resolves the name of a module, by the importer's config, its framework and the packages around it.
import builtins from 'builtin-modules';
import { folderOf, foldersAbove, isWithin, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';
import { EXTERNAL, oneOf, type Resolution, unresolved } from '../../resolving/resolver.js';
import { aliasedBy, type Framework } from './frameworks.js';
import type { governing } from './governing.js';
import { firstFound, Lookup } from './lookup.js';
import { mapped, targetsOf } from './package-maps.js';
import { type NpmPackages, splitSpecifier } from './packages.js';
import { rulesFor } from './rules.js';
import type { Tsconfig } from './tsconfig.js';

export const RELATIVE = /^\.\.?(\/|$)/;
const BUILT_IN = new Set(builtins);

export interface Workspace extends NpmPackages, ReturnType<typeof governing> {
  readonly project: Project;
  frameworkOf(file: string): Framework | undefined;
}

/** The same place in each of the other `rootDirs`, which are as one folder to a relative import. */
function twinsOf(path: string, { rootDirs }: Tsconfig): string[] {
  const [home] = rootDirs.filter((root) => root === '.' || isWithin(path, root)).sort((a, b) => b.length - a.length);
  if (home === undefined) return [];
  return rootDirs.flatMap((root) =>
    root === home ? [] : joinPath(root, home === '.' ? path : path.slice(home.length))!,
  );
}

export function moduleResolver(workspace: Workspace) {
  const { project, byFolder, above, dependency, linked, configsFor, sourcesOf, frameworkOf } = workspace;
  const tree = { project, packages: byFolder, sourcesOf };
  const importsOf = (from: string, specifier: string, conditions: readonly string[]) =>
    specifier.startsWith('#') ? targetsOf(above(from)[0]?.manifest.imports, specifier, conditions) : [];

  function inPackage(lookup: Lookup, from: string, specifier: string): string | undefined {
    const [name, subpath] = (!BUILT_IN.has(specifier) && splitSpecifier(specifier)) || [];
    const found = name && linked(from, name);
    return found && 'folder' in found ? lookup.inPackage(found, subpath!, found === above(from)[0]) : undefined;
  }

  function search(lookup: Lookup, from: string, specifier: string, config: Tsconfig | undefined): string | undefined {
    const isFolder = /(^|\/)\.{0,2}$/.test(specifier);
    const at = (path: string | undefined) => lookup.path(path, isFolder);
    if (RELATIVE.test(specifier)) {
      const path = joinPath(folderOf(from), specifier);
      return at(path) ?? (path && config && firstFound(twinsOf(path, config), at));
    }
    const { isLenient, readsImports, conditions } = lookup.rules;
    const alias = config && mapped(config.paths, specifier);
    // Once a pattern of `paths` has matched, tsc does not try `baseUrl`.
    const base = alias && !isLenient ? undefined : config?.baseUrl;
    const framework = frameworkOf(from);
    const mayBeDeclared =
      conditions.includes('types') &&
      !isLenient &&
      !BUILT_IN.has(specifier) &&
      !dependency(from, splitSpecifier(specifier)?.[0] ?? '');
    return (
      (alias && lookup.firstOf(alias, config.place, at)) ??
      (base && at(joinPath(base, specifier))) ??
      at(framework && aliasedBy(framework, specifier)) ??
      firstFound(readsImports ? importsOf(from, specifier, conditions) : [], (target) => {
        if (target.startsWith('.')) return lookup.target(above(from)[0]!, target, true);
        // Another package is the answer, also if it is not here.
        const found = target.startsWith('#') ? undefined : search(lookup, from, target, config);
        return found ?? (linked(from, splitSpecifier(target)?.[0] ?? '') ? undefined : '');
      }) ??
      inPackage(lookup, from, specifier) ??
      firstFound(mayBeDeclared ? (config?.typeRoots ?? []) : [], (root) => at(joinPath(root, specifier)))
    );
  }

  /** Why a name that no path or table explains leads to no file here. */
  function notFoundByName(from: string, specifier: string): Resolution {
    if (/^(node|npm|jsr|bun|cloudflare|https?):/.test(specifier) || BUILT_IN.has(specifier))
      return { ...EXTERNAL, why: 'built in, or a URL' };
    if (specifier.startsWith('~icons/') && dependency(from, 'unplugin-icons'))
      return { ...EXTERNAL, why: 'unplugin-icons generates it' };
    const [name, subpath] = splitSpecifier(specifier) ?? [];
    if (name === undefined) return unresolved('a bundler or a plugin must define it');
    const found = linked(from, name);
    if (found && !('folder' in found)) return found;
    if (found) {
      const why = `its entry in ${found.folder === '.' ? 'this package' : found.folder} is not among the files`;
      return { ...unresolved(why), target_package: `npm:${found.folder}` };
    }
    const range = dependency(from, name)?.range;
    if (range !== undefined)
      return /^(workspace|file|link):/.test(range) ? unresolved('its package is not among the files') : EXTERNAL;
    const places = foldersAbove(from).flatMap((folder) => [name, `src/${name}`].map((it) => joinPath(folder, it)!));
    const mayBeAlias = subpath !== '.' && places.some((place) => project.folders.has(place));
    return mayBeAlias ? unresolved('it is no declared dependency, and may be an alias') : EXTERNAL;
  }

  function notFound(from: string, specifier: string, configs: readonly Tsconfig[], conditions: readonly string[]) {
    const framework = frameworkOf(from);
    if (framework?.generates?.test(specifier)) return { ...EXTERNAL, why: `${framework.name} generates it` };
    if (RELATIVE.test(specifier) || (framework && aliasedBy(framework, specifier))) return unresolved('no such file');
    const targets = importsOf(from, specifier, conditions);
    const other = targets.find((target) => !target.startsWith('.'));
    if (targets.length > 0) return other ? notFoundByName(from, other) : unresolved('no such file');
    const named = notFoundByName(from, specifier);
    const isAliased = configs.some(({ paths }) => (mapped(paths, specifier)?.key ?? '*') !== '*');
    const isKnown = named.target_package || dependency(from, splitSpecifier(specifier)?.[0] ?? '');
    return isAliased && !isKnown ? unresolved("tsconfig's paths lead to no file") : named;
  }

  function resolve(from: string, specifier: string, how: string): Resolution {
    const importer = { path: from, isInModule: above(from)[0]?.manifest.type === 'module', how };
    const groups = configsFor(from);
    const rulesOf = (config: Tsconfig | undefined) => rulesFor(config?.options ?? {}, importer);
    // Most names are those of packages from a registry, and no pass would find them.
    const isPlainName =
      !/^[.#]/.test(specifier) && !frameworkOf(from) && !linked(from, splitSpecifier(specifier)?.[0] ?? '');
    const mayLeadHere = (config: Tsconfig | undefined) =>
      !isPlainName || (config && (config.baseUrl || config.typeRoots.length > 0 || mapped(config.paths, specifier)));
    const fileUnder = (config: Tsconfig | undefined) =>
      firstFound(mayLeadHere(config) ? rulesOf(config) : [], (rules) =>
        firstFound(rules.passes, (kinds) => search(new Lookup(tree, rules, kinds), from, specifier, config)),
      ) || undefined;
    const found =
      groups.length > 0 ? firstFound(groups, (it) => oneOf(it.map(fileUnder))) : oneOf([fileUnder(undefined)]);
    return found ?? notFound(from, specifier, groups.flat(), rulesOf(groups[0]?.[0])[0]!.conditions);
  }

  /** Files of one kind, folder and config get the same answers. */
  function keyOf(from: string, specifier: string, how: string): string {
    const configs = configsFor(from).flatMap((group) => group.map(({ path }) => path));
    return [folderOf(from), from.slice(from.lastIndexOf('.')), specifier, how, ...configs].join('\0');
  }

  return remembered(keyOf, resolve);
}
