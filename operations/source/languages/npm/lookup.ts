// One pass of the search for a module. It takes the steps of tsc's resolver, in the same order.
import { joinPath } from '../../../../src/sdk/index.js';
import { asText } from '../../resolving/manifest-values.js';
import type { Project } from '../../resolving/project.js';
import { type Mapping, mapped, targetsOf, versionedPaths } from './package-maps.js';
import type { NpmPackage } from './packages.js';
import { type Kinds, type Rules, spellings, suffixed } from './rules.js';

interface Tree {
  readonly project: Project;
  readonly packages: ReadonlyMap<string, NpmPackage>;
  sourcesOf(output: string): string[];
}

type Found = string | undefined;

export function firstFound<T, R>(items: readonly T[], find: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

export class Lookup {
  readonly #tree: Tree;
  readonly rules: Rules;
  readonly #kinds: Kinds;

  constructor(tree: Tree, rules: Rules, kinds: Kinds) {
    this.#tree = tree;
    this.rules = rules;
    this.#kinds = kinds;
  }

  #existing(paths: readonly string[]): Found {
    return firstFound(paths, (path) => this.#tree.project.firstExisting(suffixed(path, this.rules.suffixes)));
  }

  file(path: string, mayLackExtension = this.rules.completesPaths): Found {
    return this.#existing(spellings(path, this.#kinds, mayLackExtension));
  }

  /** The source of a path that is build output, unless the output is here. */
  #source(path: string): Found {
    const { project, sourcesOf } = this.#tree;
    const sources = sourcesOf(path);
    if (sources.length === 0 || project.firstExisting(spellings(path, 'any', true))) return undefined;
    const spelled = sources.flatMap((it) => [it, `${it}/index`]).flatMap((it) => spellings(it, 'types-first', true));
    return this.#existing(spelled);
  }

  /** A file that a manifest names. If it has types, no other spelling comes before it. */
  #stated(path: string): Found {
    if (!/\.[cm]?tsx?$/.test(path)) return this.file(path, false);
    return this.#kinds === 'scripts' ? this.file(path, false) : this.#existing([path]);
  }

  #entry(path: string | undefined, isCompleted: boolean): Found {
    if (path === undefined) return undefined;
    const completed = () => this.file(path, true) ?? this.file(joinPath(path, 'index')!, true);
    return this.#stated(path) ?? (isCompleted ? completed() : undefined) ?? this.#source(path);
  }

  /** The first target of `paths` or `typesVersions` that is a file. */
  firstOf({ targets }: Mapping, place: (target: string) => Found, find: (path: string) => Found): Found {
    return firstFound(targets, ({ path, isExact }) => {
      const placed = place(path);
      return placed && ((isExact ? this.#existing([placed]) : undefined) ?? find(placed));
    });
  }

  #versioned({ folder, manifest }: NpmPackage, name: string) {
    const mapping = this.#kinds === 'any' || this.rules.isLenient ? undefined : mapped(versionedPaths(manifest), name);
    const find = (path: string) => this.path(path) ?? this.#entry(path, true);
    return mapping && { file: this.firstOf(mapping, (target) => joinPath(folder, target), find) };
  }

  #folder(folder: string): Found {
    const found = this.#tree.packages.get(folder);
    const index = () => this.file(joinPath(folder, 'index')!, true);
    if (!found) return index();
    const entries = (...fields: string[]) => fields.flatMap((field) => asText(found.manifest[field]) ?? []);
    const hasTypes = this.#kinds === 'types' || this.#kinds === 'types-first';
    const proper = (hasTypes ? entries('typings', 'types', 'main') : entries('main')).slice(0, 1);
    const versioned = this.#versioned(found, joinPath('.', proper[0] ?? 'index') ?? '');
    if (versioned) return versioned.file;
    const stated = this.rules.isLenient ? entries('source', 'svelte', 'module', 'main', 'types', 'typings') : proper;
    const file = firstFound(stated, (entry) => this.#entry(joinPath(folder, entry), true));
    // A package that names its source and is not built means that, and not an index that happens to lie beside it.
    return (
      file ?? (this.rules.isLenient || entries('source').length === 0 || proper.length === 0 ? index() : undefined)
    );
  }

  /** The file that a path means: itself with some extension, or the entry of its folder. */
  path(path: string | undefined, isFolder = false): Found {
    if (path === undefined) return undefined;
    const { completesPaths, isLenient } = this.rules;
    const found = (isFolder ? undefined : this.file(path)) ?? (completesPaths ? this.#folder(path) : undefined);
    return found ?? (isLenient ? this.#source(path) : undefined);
  }

  /** A target of `exports` or `imports`. Within its own package, tsc takes the source even if the output is there. */
  target({ folder }: NpmPackage, target: string, isOwn: boolean): Found {
    const path = target.startsWith('./') ? joinPath(folder, target) : undefined;
    const sources = path && isOwn && this.#kinds !== 'any' ? this.#tree.sourcesOf(path) : [];
    return firstFound(sources, (source) => this.file(source, false)) ?? this.#entry(path, this.rules.isLenient);
  }

  /** tsc searches all of a package for types before it takes a script. */
  inPackage(found: NpmPackage, subpath: string, isOwn: boolean): Found {
    if (this.#kinds === 'types-first')
      return firstFound(['types', 'scripts'] as const, (kinds) =>
        new Lookup(this.#tree, this.rules, kinds).inPackage(found, subpath, isOwn),
      );
    const { folder, manifest } = found;
    if (manifest.exports && this.rules.readsExports) {
      const targets = targetsOf(manifest.exports, subpath, this.rules.conditions);
      return firstFound(targets, (target) => this.target(found, target, isOwn));
    }
    if (subpath === '.') return this.#folder(folder);
    const path = joinPath(folder, subpath);
    const hasManifest = path !== undefined && this.#tree.packages.has(path);
    if (hasManifest) return this.file(path) ?? this.#folder(path);
    return (this.#versioned(found, subpath.slice(2)) ?? { file: this.path(path, subpath.endsWith('/')) }).file;
  }
}
