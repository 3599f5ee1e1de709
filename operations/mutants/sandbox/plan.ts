import { unlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, normalize, resolve } from 'node:path/posix';
import { overLimit } from '../../../src/sdk/index.js';
import { systemCode } from '../../../src/sdk/tools.js';
import {
  entriesIn,
  exists,
  foldersAbove,
  isPerProcess,
  isWithin,
  linkText,
  onDisk,
  realPath,
  statsOf,
  systemPath,
} from './names.js';
import { foldersNamedBy, holdsPackages, isCacheName, isInterpreter } from './packages.js';

const MAX_BYTES = 2 ** 31;

export interface Layout {
  /** The repository's real path. */
  readonly root: string;
  /** The temporary folder that holds all that follows. */
  readonly scratch: string;
  /** Stands for `/`: the copy of `/a/b` is `MIRROR/a/b`, so copies lie to each other as their originals do. */
  readonly mirror: string;
}

type Entry =
  | { readonly kind: 'folder' | 'checked_out' }
  | { readonly kind: 'file'; readonly isPackage: boolean }
  | { readonly kind: 'link'; readonly to: string };

function readableEntries(folder: string) {
  try {
    return entriesIn(folder).filter(({ name }) => name !== '.git');
  } catch (error) {
    if (systemCode(error) === 'EACCES') return [];
    throw error;
  }
}

/** Lists what the copy needs, so that no link in it leads out. It yields often, so that Ctrl-C gets in. */
export class Plan {
  /** By the original's path. A folder comes before what it holds. */
  readonly entries = new Map<string, Entry>();
  /** The repository, and each file or folder outside it that is copied too. */
  readonly places: string[];
  bytes = 0;
  #limitedBytes = 0;
  readonly #layout: Layout;
  /** The corpus's files, and the folders that hold them. */
  readonly #own: ReadonlySet<string>;
  readonly #waiting: { path: string; isPackage: boolean }[] = [];
  readonly #seen = new Set<string>();

  constructor(layout: Layout, corpus: readonly string[]) {
    this.#layout = layout;
    this.places = [layout.root];
    const files = corpus.map((path) => join(layout.root, path));
    this.#own = new Set([...files, ...[...new Set(files.map(dirname))].flatMap((it) => [it, ...foldersAbove(it)])]);
  }

  addWorkTree(): void {
    this.#waiting.push({ path: this.#layout.root, isPackage: false });
  }

  /** For a commit that is checked out in the mirror. It gets the work tree's packages, and its links are made anew. */
  addCheckout(folder = this.#layout.root): void {
    const { mirror } = this.#layout;
    this.#seen.add(folder);
    for (const entry of entriesIn(mirror, folder)) {
      const path = join(folder, entry.name);
      this.#seen.add(path);
      if (entry.isDirectory()) this.addCheckout(path);
      else if (entry.isFile()) this.entries.set(path, { kind: 'checked_out' });
      else {
        const text = linkText(mirror, path);
        unlinkSync(onDisk(mirror, path));
        this.#link(path, text, false);
      }
    }
    if (realPath(folder) !== folder || !exists(folder, '/')) return;
    for (const entry of readableEntries(folder)) {
      const path = join(folder, entry.name);
      if (!entry.isFile() && holdsPackages(path)) this.#waiting.push({ path, isPackage: true });
    }
  }

  /** Of the repository itself, only what holds packages is added: the rest is the work tree's or the commit's to give. */
  addPlace(named: string, isPackage: boolean): void {
    const { root, scratch } = this.#layout;
    const path = realPath(resolve(named));
    if (isWithin(root, path) && !holdsPackages(named)) return;
    if (isWithin(path, root) || isWithin(path, scratch)) return;
    if (!this.places.some((place) => isWithin(place, path))) this.places.push(path);
    this.#addWithFolder(path, isPackage);
  }

  #addWithFolder(path: string, isPackage: boolean): void {
    if (!exists(dirname(path), '/')) return;
    if (!this.entries.has(dirname(path))) this.entries.set(dirname(path), { kind: 'folder' });
    this.#waiting.push({ path, isPackage });
  }

  *complete(): Generator<void> {
    for (let next = this.#waiting.pop(); next; next = this.#waiting.pop()) {
      if (!this.#seen.has(next.path)) this.#visit(next.path, next.isPackage);
      yield;
    }
  }

  #visit(path: string, isPackage: boolean): void {
    this.#seen.add(path);
    const stats = statsOf(path);
    if (stats?.isFile()) this.#file(path, Number(stats.size), isPackage);
    else if (stats?.isDirectory()) this.#folder(path, isPackage || holdsPackages(path));
    else if (stats?.isSymbolicLink()) this.#link(path, linkText(path), isPackage);
  }

  #file(path: string, size: number, isPackage: boolean): void {
    this.entries.set(path, { kind: 'file', isPackage });
    this.bytes += size;
    if (isPackage) for (const folder of foldersNamedBy(path)) this.addPlace(folder, true);
    else this.#limitedBytes += size;
    if (this.#limitedBytes <= MAX_BYTES) return;
    const step = isWithin(this.#layout.root, path)
      ? 'Pass --rev HEAD to copy only a commit.'
      : 'Remove the link that leads there.';
    throw overLimit(
      'max_bytes',
      `The work tree, with what git ignores and what links lead to, passes 2 GiB at ${systemPath(path)}. ${step}`,
    );
  }

  #folder(folder: string, isPackage: boolean): void {
    this.entries.set(folder, { kind: 'folder' });
    for (const entry of readableEntries(folder)) {
      const path = join(folder, entry.name);
      // Among packages, `coverage` or `target` is a name like any other.
      const mayBeCache = !isPackage || (basename(folder) === 'node_modules' && entry.name.startsWith('.'));
      const isCache = mayBeCache && isCacheName(entry.name) && !entry.isFile() && !this.#own.has(path);
      if (!isCache) this.#waiting.push({ path, isPackage });
    }
  }

  #link(path: string, text: string, isInPackage: boolean): void {
    const { root, mirror } = this.#layout;
    const leadTo = (to: string) => this.entries.set(path, { kind: 'link', to });
    const named = resolve(dirname(path), text);
    const target = realPath(isAbsolute(text) ? text : `${dirname(path)}/${text}`);
    // A `..` after another link goes elsewhere than it seems to.
    const staysInside = isWithin(root, named) && normalize(text) === text;
    if (staysInside || (basename(text) === text && text !== '..')) {
      leadTo(isAbsolute(text) ? join(mirror, named) : text);
      if (!staysInside || holdsPackages(path)) this.#addWithFolder(named, isInPackage || holdsPackages(path));
    } else if (isPerProcess(named) || (isInterpreter(path) && !isWithin(root, target))) leadTo(named);
    else if (exists(target) && statsOf(target)?.isCharacterDevice()) leadTo(target);
    else {
      leadTo(join(mirror, target));
      this.addPlace(target, isInPackage || holdsPackages(path));
      if (path.includes('/node_modules/')) this.#addModulesAbove(target);
    }
  }

  /** Node looks for a linked package's own dependencies in each folder above its real one. */
  #addModulesAbove(target: string): void {
    if (isWithin(this.#layout.root, target)) return;
    for (const folder of foldersAbove(target))
      if (exists(folder, 'node_modules')) this.addPlace(join(folder, 'node_modules'), true);
  }
}
