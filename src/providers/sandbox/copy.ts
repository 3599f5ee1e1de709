import {
  constants,
  copyFileSync,
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { overLimit } from '../../contracts/refusal.js';
import { systemCode } from '../../core/errors.js';

const MAX_BYTES = 2 ** 31;
/** Installed dependencies, which are lent and not copied. */
const LENT = /^(\.?venv|vendor|bower_components|\.bundle|Pods)$/;
/** What tools make again by themselves. */
const CACHES = /^(target|__pycache__|coverage|\.(cache|gradle|next|nox|tox|turbo|vite|vite-temp|vitest|\w+_cache))$/;

const isWithin = (root: string, path: string) =>
  !/^\.\.(\/|$)/.test(relative(root, path)) && !isAbsolute(relative(root, path));

/**
 * Fills `copy` from `root`. A build's output is copied and never linked, since a mutant's build would otherwise write
 * into the original.
 */
export class Copier {
  readonly #root: string;
  readonly #copy: string;
  /** The corpus's files, and the folders that hold them. */
  readonly #own = new Set<string>();
  #bytes = 0;

  constructor(root: string, copy: string, paths: readonly string[]) {
    this.#root = root;
    this.#copy = copy;
    for (const path of paths) for (let at = path; at !== '.' && !this.#own.has(at); at = dirname(at)) this.#own.add(at);
  }

  /** A link into the repository leads into the copy, so that a workspace package is the mutated one. */
  #relink(path: string): void {
    const target = resolve(this.#root, dirname(path), readlinkSync(join(this.#root, path)));
    symlinkSync(
      isWithin(this.#root, target) ? join(this.#copy, relative(this.#root, target)) : target,
      join(this.#copy, path),
    );
  }

  #entries(folder: string): Dirent[] {
    try {
      return readdirSync(join(this.#root, folder), { withFileTypes: true }).filter(({ name }) => name !== '.git');
    } catch (error) {
      if (systemCode(error) === 'EACCES') return [];
      throw error;
    }
  }

  /** Package by package, so that what a tool caches beside them stays in the copy. */
  #lendPackages(folder: string): void {
    mkdirSync(join(this.#copy, folder));
    for (const entry of this.#entries(folder).filter(({ name }) => !CACHES.test(name))) {
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink()) this.#relink(path);
      else if (entry.isFile()) this.file(path);
      else if (entry.name === '.bin' || entry.name.startsWith('@')) this.#lendPackages(path);
      else symlinkSync(join(this.#root, path), join(this.#copy, path));
    }
  }

  file(path: string): void {
    this.#bytes += lstatSync(join(this.#root, path)).size;
    if (this.#bytes > MAX_BYTES)
      throw overLimit(
        'max_bytes',
        'The work tree, with what git ignores, is over 2 GiB. Pass --rev HEAD to copy only a commit.',
      );
    copyFileSync(join(this.#root, path), join(this.#copy, path), constants.COPYFILE_FICLONE);
  }

  /** With `onlyDependencies`, the copy already has its files. Yields often, so that Ctrl-C gets in. */
  *folder(folder: string, onlyDependencies: boolean): Generator<void> {
    for (const entry of this.#entries(folder)) {
      const path = join(folder, entry.name);
      const isForeign = !this.#own.has(path) && !entry.isFile();
      const there = join(this.#copy, path);
      if (isForeign && entry.name === 'node_modules') this.#lendPackages(path);
      else if (isForeign && LENT.test(entry.name)) symlinkSync(join(this.#root, path), there);
      else if (isForeign && CACHES.test(entry.name)) continue;
      else if (onlyDependencies) {
        if (entry.isDirectory() && existsSync(there) && lstatSync(there).isDirectory()) yield* this.folder(path, true);
      } else if (entry.isSymbolicLink()) this.#relink(path);
      else if (entry.isFile()) this.file(path);
      else if (entry.isDirectory()) {
        mkdirSync(there);
        yield* this.folder(path, false);
      }
      yield;
    }
  }
}
