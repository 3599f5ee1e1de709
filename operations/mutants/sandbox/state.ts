import { chmodSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { removePath } from '../../../src/sdk/tools.js';
import { drift } from '../../git/index.js';
import { copyFile, type Twins } from './copy.js';
import { entriesIn, linkText, onDisk, realPath, stampOf, statsOf, systemPath, writeLink } from './names.js';

interface Item {
  readonly kind: 'file' | 'folder' | 'link' | 'other';
  /** For a folder, its mode. For a link, where it leads. */
  readonly stamp: string;
}

function itemAt(path: string): Item | undefined {
  const stats = statsOf(path);
  if (!stats) return undefined;
  if (stats.isDirectory()) return { kind: 'folder', stamp: String(stats.mode) };
  if (stats.isSymbolicLink()) return { kind: 'link', stamp: linkText(path) };
  return stats.isFile() ? { kind: 'file', stamp: stampOf(stats) } : { kind: 'other', stamp: '' };
}

const isSame = (a: Item | undefined, b: Item | undefined) => a?.kind === b?.kind && a?.stamp === b?.stamp;

/** What the mirror holds, and how to put it back as it was at the mark. A path here is the original's. */
export class MirrorState {
  readonly #mirror: string;
  readonly #spare: string;
  readonly #twins: Twins;
  readonly #sources: ReadonlySet<string>;
  #now = new Map<string, Item>();
  #marked = new Map<string, Item>();
  /** The files of which `spare` has a copy. */
  readonly #saved = new Set<string>();

  constructor(mirror: string, spare: string, twins: Twins, sources: ReadonlySet<string>) {
    this.#mirror = mirror;
    this.#spare = spare;
    this.#twins = twins;
    this.#sources = sources;
    this.look();
  }

  /** Gives the files that were written since the last look. No link is followed. */
  look(): string[] {
    const before = this.#now;
    this.#now = new Map();
    const walk = (folder: string) => {
      for (const { name } of entriesIn(this.#mirror, folder)) {
        const path = join(folder, name);
        const item = itemAt(this.#mirror + path);
        if (item) this.#now.set(path, item);
        if (item?.kind === 'folder') walk(path);
      }
    };
    walk('/');
    return this.#filesUnlike(before);
  }

  #filesUnlike(other: ReadonlyMap<string, Item>): string[] {
    return [...this.#now].flatMap(([path, item]) =>
      item.kind === 'file' && !isSame(item, other.get(path)) ? path : [],
    );
  }

  /** An installed file that is still as it was copied can be fetched again, so packages take their space once. */
  mark(): void {
    for (const path of this.#filesUnlike(this.#marked)) {
      if (!this.#saved.has(path) && this.#twins.get(path)?.copy === this.#now.get(path)!.stamp) continue;
      mkdirSync(onDisk(this.#spare, dirname(path)), { recursive: true });
      removePath(onDisk(this.#spare, path));
      copyFile(this.#mirror + path, this.#spare + path);
      this.#saved.add(path);
    }
    this.#marked = new Map(this.#now);
  }

  /** A file with the bytes that this one had at the mark. */
  #asMarked(path: string): string {
    if (this.#saved.has(path)) return this.#spare + path;
    if (itemAt(path)?.stamp !== this.#twins.get(path)!.original) throw drift(systemPath(path));
    return path;
  }

  /** The files that are new since the mark, or hold other bytes. */
  differing(): string[] {
    const read = (file: string) => readFileSync(onDisk(file));
    return this.#filesUnlike(this.#marked).filter(
      (path) =>
        this.#marked.get(path)?.kind !== 'file' || !read(this.#asMarked(path)).equals(read(this.#mirror + path)),
    );
  }

  /** Only in a real folder, so that no link that a command made can carry a write out of the copy. */
  #remove(path: string): void {
    const parent = dirname(this.#mirror + path);
    if (realPath(parent) !== parent) throw drift(systemPath(path));
    removePath(onDisk(this.#mirror, path));
    this.#now.delete(path);
  }

  write(path: string, text: string | Uint8Array): void {
    const copy = this.#mirror + path;
    const mode = Number(statsOf(copy)!.mode);
    this.#remove(path);
    writeFileSync(onDisk(copy), text, { mode });
    this.#now.set(path, itemAt(copy)!);
    // Within one tick of the clock, the new file can have the stamp of the old.
    if (this.#marked.get(path)?.kind === 'file') this.#marked.set(path, { kind: 'file', stamp: 'replaced' });
  }

  /** Undoes each change since the mark, but for those to the paths that `stays` picks. */
  reset(stays: (path: string) => boolean = () => false): void {
    const kept = new Set<string>();
    // From the leaves up, so that a folder that holds something to keep is kept.
    for (const [path, item] of [...this.#now].reverse()) {
      const marked = this.#marked.get(path);
      if (isSame(item, marked) || (item.kind === 'folder' && marked?.kind === 'folder')) continue;
      if (stays(path) || (kept.has(path) && !marked)) kept.add(dirname(path));
      else this.#remove(path);
    }
    for (const [path, item] of this.#marked) {
      if (isSame(item, this.#now.get(path)) || stays(path)) continue;
      this.#restore(path, item);
      const restored = itemAt(this.#mirror + path);
      if (restored) for (const items of [this.#now, this.#marked]) items.set(path, restored);
    }
  }

  #restore(path: string, { kind, stamp }: Item): void {
    const copy = this.#mirror + path;
    if (kind === 'link') writeLink(stamp, copy, path);
    else if (kind === 'folder') {
      mkdirSync(onDisk(copy), { recursive: true });
      chmodSync(onDisk(copy), Number(stamp));
    } else if (kind === 'file') {
      copyFile(this.#asMarked(path), copy);
      // A cache outside the copy may hold the mutant's build, and goes by the time of the source.
      if (this.#sources.has(path)) utimesSync(onDisk(copy), new Date(), new Date());
    }
  }
}
