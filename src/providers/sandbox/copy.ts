import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { overLimit } from '../../contracts/refusal.js';
import { systemCode } from '../../core/errors.js';
import { entriesIn, onDisk } from './names.js';

const MAX_BYTES = 2 ** 31;
/** Folders of installed dependencies, which are lent and not copied, each with the files of which one must be beside it. */
const LENT: Readonly<Record<string, readonly string[]>> = {
  '.venv': ['.venv/pyvenv.cfg'],
  venv: ['venv/pyvenv.cfg'],
  vendor: ['go.mod', 'composer.json', 'Gemfile', 'Cargo.toml'],
  Pods: ['Podfile'],
};
const PACKAGE_STORES = /^\.(pnpm|store|deno|bun)$/;
/** What tools make again by themselves. */
const CACHES = /^(target|__pycache__|coverage|\.(cache|gradle|next|nox|tox|turbo|vite|vite-temp|vitest|\w+_cache))$/;

const isWithin = (root: string, path: string) =>
  !/^\.\.(\/|$)/.test(relative(root, path)) && !isAbsolute(relative(root, path));
const realPath = (path: string) => realpathSync.native(onDisk(path), 'latin1');

/**
 * Fills `copy` from `root`. A build's output is copied and never linked, since a mutant's build would otherwise write
 * into the original. Its methods yield often, so that Ctrl-C gets in.
 */
export class Copier {
  readonly #root: string;
  readonly #copy: string;
  /** The corpus's files, and the folders that hold them. */
  readonly #own = new Set<string>();
  /** The folders outside the repository that links have led into. */
  readonly #entered = new Set<string>();
  #bytes = 0;

  constructor(root: string, copy: string, paths: readonly string[]) {
    this.#root = root;
    this.#copy = copy;
    for (const path of paths) for (let at = path; at !== '.' && !this.#own.has(at); at = dirname(at)) this.#own.add(at);
  }

  #entries(folder: string) {
    try {
      return entriesIn(this.#root, folder).filter(({ name }) => name !== '.git');
    } catch (error) {
      if (systemCode(error) === 'EACCES') return [];
      throw error;
    }
  }

  #file(path: string): void {
    this.#bytes += statSync(onDisk(this.#root, path)).size;
    if (this.#bytes > MAX_BYTES)
      throw overLimit(
        'max_bytes',
        'The work tree, with what git ignores, is over 2 GiB. Pass --rev HEAD to copy only a commit.',
      );
    copyFileSync(onDisk(this.#root, path), onDisk(this.#copy, path), constants.COPYFILE_FICLONE);
  }

  #lend(path: string): void {
    symlinkSync(onDisk(this.#root, path), onDisk(this.#copy, path));
  }

  /**
   * A link into the repository leads into the copy, so that a workspace package is the mutated one. What any other leads
   * to is copied, unless it is a package.
   */
  *#link(path: string, isPackage: boolean): Generator<void> {
    const link = onDisk(this.#root, path);
    const target = existsSync(link)
      ? realPath(join(this.#root, path))
      : resolve(this.#root, dirname(path), readlinkSync(link, 'latin1'));
    const stats = existsSync(link) ? statSync(link) : undefined;
    if (isWithin(this.#root, target))
      symlinkSync(onDisk(this.#copy, relative(this.#root, target)), onDisk(this.#copy, path));
    else if (isPackage) this.#lend(path);
    else if (stats?.isFile()) this.#file(path);
    else if (stats?.isDirectory() && !this.#entered.has(target) && !isWithin(target, this.#root)) {
      this.#entered.add(target);
      yield* this.#subfolder(path);
    }
  }

  /** Package by package, so that what a tool writes beside them stays in the copy. */
  *#packages(folder: string): Generator<void> {
    mkdirSync(onDisk(this.#copy, folder));
    for (const entry of this.#entries(folder)) {
      const [{ name }, path] = [entry, join(folder, entry.name)];
      if (entry.isSymbolicLink()) yield* this.#link(path, true);
      else if (entry.isFile()) this.#file(path);
      else if (name === '.bin' || name.startsWith('@')) yield* this.#packages(path);
      else if (!name.startsWith('.') || PACKAGE_STORES.test(name)) this.#lend(path);
      else if (!CACHES.test(name)) yield* this.#subfolder(path);
    }
  }

  *#subfolder(path: string): Generator<void> {
    mkdirSync(onDisk(this.#copy, path));
    yield* this.folder(path, false);
  }

  /** With `onlyDependencies`, the copy already has its files. */
  *folder(folder: string, onlyDependencies: boolean): Generator<void> {
    for (const entry of this.#entries(folder)) {
      const [{ name }, path] = [entry, join(folder, entry.name)];
      const isForeign = !this.#own.has(path) && !entry.isFile();
      const isLent =
        Object.hasOwn(LENT, name) && LENT[name]!.some((file) => existsSync(onDisk(this.#root, folder, file)));
      const isNew = !lstatSync(onDisk(this.#copy, path), { throwIfNoEntry: false });
      if (
        name === 'node_modules' &&
        isNew &&
        (isForeign || entry.isSymbolicLink()) &&
        existsSync(onDisk(this.#root, path))
      )
        yield* this.#packages(path);
      else if (isForeign && isLent) this.#lend(path);
      else if (isForeign && CACHES.test(name)) continue;
      else if (onlyDependencies) {
        if (entry.isDirectory() && !isNew && lstatSync(onDisk(this.#copy, path)).isDirectory())
          yield* this.folder(path, true);
      } else if (entry.isSymbolicLink()) yield* this.#link(path, false);
      else if (entry.isFile()) this.#file(path);
      else if (entry.isDirectory()) yield* this.#subfolder(path);
      yield;
    }
  }
}
