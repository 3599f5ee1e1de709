import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { systemCode } from '../../kernel/core/errors.js';
import { attempt } from '../../platform/attempt.js';
import { draftName, syncToDisk } from '../../platform/durable.js';
import { onceReleased, renamePath } from '../../platform/held-files.js';
import { type Access, type Backend, type Durability, type FileStats, StorageError } from '../backend.js';
import { FOLDERS } from '../layout.js';

const ABSENT = ['ENOENT', 'ENOTDIR'];

function unlessAbsent<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (ABSENT.includes(systemCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** The paths of the folders that a store at `root` writes in. */
export const subfoldersOf = (root: string) => Object.keys(FOLDERS).map((name) => join(root, name));

/** A backend's calls on a folder. They are synchronous, which starts faster and which the memo needs. */
export class LocalFolder {
  readonly #root: string;
  readonly #made = new Set<string>();

  constructor(root: string) {
    this.#root = root;
  }

  #path(name: string): string {
    return join(this.#root, name);
  }

  #asStorage<T>(access: Access, work: () => T): T {
    try {
      return work();
    } catch (error) {
      const code = systemCode(error);
      throw code ? new StorageError(access, this.#root, code) : error;
    }
  }

  #reading<T>(work: () => T): T | undefined {
    return this.#asStorage('read', () => unlessAbsent(() => onceReleased(work)));
  }

  /** A store holds the paths of private repositories, so only its owner may enter it. */
  #makeFolder(name: string): void {
    if (this.#made.has(name)) return;
    const firstMade = mkdirSync(this.#path(name), { recursive: true, mode: 0o700 });
    const parents = firstMade ? new Set([dirname(firstMade), this.#root]) : [];
    for (const parent of parents) attempt(() => syncToDisk(parent));
    this.#made.add(name);
  }

  read(name: string): Uint8Array | undefined {
    return this.#reading(() => readFileSync(this.#path(name)));
  }

  stat(name: string): FileStats | undefined {
    const stats = this.#reading(() => statSync(this.#path(name)));
    return stats && { size: stats.size, modifiedMs: stats.mtimeMs };
  }

  list(folder: string): string[] {
    return this.#reading(() => readdirSync(this.#path(folder))) ?? [];
  }

  /** Writes a draft and renames it, so that a reader sees all of the file or none of it. */
  write(name: string, bytes: Uint8Array, durability: Durability): void {
    const draft = this.#path(`tmp/${draftName()}`);
    try {
      this.#asStorage('write', () => {
        this.#makeFolder('tmp');
        this.#makeFolder(dirname(name));
        writeFileSync(draft, bytes, { flag: 'wx' });
        if (durability === 'synced') syncToDisk(draft);
        renamePath(draft, this.#path(name));
        if (durability === 'synced') syncToDisk(this.#path(dirname(name)));
      });
    } catch (error) {
      attempt(() => rmSync(draft, { force: true }));
      throw error;
    }
  }

  /** A file's name is on the disk only once its folder is. */
  sync(names: readonly string[]): void {
    const folders = new Set(names.map((name) => dirname(name)));
    this.#asStorage('write', () => {
      for (const name of [...names, ...folders]) unlessAbsent(() => syncToDisk(this.#path(name)));
    });
  }

  move(from: string, to: string): void {
    this.#asStorage('write', () => {
      this.#makeFolder(dirname(to));
      unlessAbsent(() => renamePath(this.#path(from), this.#path(to)));
    });
  }

  remove(name: string): void {
    this.#asStorage('write', () => unlessAbsent(() => onceReleased(() => rmSync(this.#path(name)))));
  }

  /** Makes a file count as just written, if it can. */
  touch(name: string): void {
    const now = new Date();
    attempt(() => utimesSync(this.#path(name), now, now));
  }
}

/** A store's files in a folder, which may be shared. */
export function folderBackend(root: string): Backend {
  const folder = new LocalFolder(root);
  return {
    location: root,
    read: async (name) => folder.read(name),
    stat: async (name) => folder.stat(name),
    list: async (name) => folder.list(name),
    write: async (name, bytes, durability) => folder.write(name, bytes, durability),
    sync: async (names) => folder.sync(names),
    move: async (from, to) => folder.move(from, to),
    remove: async (name) => folder.remove(name),
  };
}
