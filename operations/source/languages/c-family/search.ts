// Where a compiler would look for a file's includes.
import { append, baseName, folderOf, foldersAbove, joinPath } from '../../../../src/sdk/index.js';
import type { Project } from '../../resolving/project.js';
import { remembered } from '../../resolving/remembered.js';
import { ANY_BUILD_FILE } from './builds/files.js';
import type { Builds } from './builds/index.js';

/** A file that an include's name could mean, and the folder that would have to be searched. */
export interface Candidate {
  readonly path: string;
  readonly folder: string;
}

export class HeaderSearch {
  readonly #project: Project;
  readonly #exact: Builds['exact'];
  readonly #byBaseName = new Map<string, string[]>();
  /** For each folder that a build file names, the scopes in which it does. */
  readonly #scopes = new Map<string, Set<string>>();
  readonly #shared = new Set<string>();
  readonly #roots: ReadonlySet<string>;

  constructor(project: Project, { folders, exact }: Builds) {
    this.#project = project;
    this.#exact = exact;
    for (const path of project.files.keys()) append(this.#byBaseName, baseName(path), path);
    for (const { folder, scope, reach } of folders) {
      this.#scopes.set(folder, (this.#scopes.get(folder) ?? new Set<string>()).add(scope));
      if (reach !== 'private') this.#shared.add(folder);
    }
    this.#roots = new Set(['.', ...project.matching(ANY_BUILD_FILE).map((path) => folderOf(path))]);
  }

  /** Every file here whose path ends in this name. One that climbs, as `../a.h` does, needs a declared folder. */
  readonly candidates = remembered(
    (name: string) => name,
    (name): Candidate[] => {
      const route = joinPath('.', name);
      if (route === undefined)
        return [...this.#scopes.keys()].flatMap((folder) => {
          const path = this.#project.firstExisting([joinPath(folder, name)]);
          return path ? { path, folder } : [];
        });
      const named = this.#byBaseName.get(baseName(route)) ?? [];
      const ending = named.filter((path) => `/${path}`.endsWith(`/${route}`));
      return ending.map((path) => ({ path, folder: path.slice(0, -route.length - 1) || '.' }));
    },
  );

  /** The first match on an include path whose order is known. */
  exactly(includer: string, name: string): string | undefined {
    const scope = [includer, ...foldersAbove(includer)].find((place) => this.#exact.has(place));
    return this.#project.firstExisting((this.#exact.get(scope!) ?? []).map((folder) => joinPath(folder, name)));
  }

  /** Those on a path that a build file above the includer gives, or else on one that the includer itself lies on. */
  declared(includer: string, candidates: readonly Candidate[]): Candidate[] {
    const above = foldersAbove(includer);
    const own = candidates.filter(({ folder }) => above.some((scope) => this.#scopes.get(folder)?.has(scope)));
    return own.length > 0 ? own : candidates.filter(({ folder }) => this.#scopes.has(folder) && above.includes(folder));
  }

  /** Those in the root or the `include` folder of the nearest project that has any. */
  customary(includer: string, candidates: readonly Candidate[]): Candidate[] {
    for (const above of foldersAbove(includer)) {
      const folders = [joinPath(above, 'include'), this.#roots.has(above) ? above : undefined];
      const found = candidates.filter(({ folder }) => folders.includes(folder));
      if (found.length > 0) return found;
    }
    return [];
  }

  /** Whether it lies below a declared folder, and so is included by a longer name, as `input/libinput.h` is. */
  hasLongerName({ folder }: Candidate): boolean {
    return foldersAbove(folder).some((above) => above !== '.' && this.#scopes.has(above));
  }

  /** Those on a path that another part of the repository offers to its users. */
  shared(candidates: readonly Candidate[]): Candidate[] {
    return candidates.filter(({ folder }) => this.#shared.has(folder));
  }
}
