import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checksum } from '../kernel/core/checksum.js';
import { systemCode } from '../kernel/core/errors.js';
import { attempt } from '../platform/attempt.js';
import { draftName, syncToDisk } from '../platform/durable.js';

const CHECKSUM_LINE = 65;

/** What cannot be computed again is synced to the disk. A power cut may cost the rest. */
export type Durability = 'synced' | 'cached';

/** The files of a store. A write is a rename, so a reader sees all of a file or none of it, and nothing needs a lock. */
export class Files {
  readonly root: string;
  readonly #made = new Set<string>();
  readonly #onWriteFailure: (code: string) => void;

  constructor(root: string, onWriteFailure: (code: string) => void) {
    this.root = root;
    this.#onWriteFailure = onWriteFailure;
  }

  path(name: string): string {
    return join(this.root, name);
  }

  read(name: string): Buffer | undefined {
    return attempt(() => readFileSync(this.path(name)));
  }

  /** For when a file that is there but cannot be read must not pass for one that is gone. */
  readOrThrow(name: string): Buffer | undefined {
    try {
      return readFileSync(this.path(name));
    } catch (error) {
      if (systemCode(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  list(folder: string): string[] {
    return attempt(() => readdirSync(this.path(folder)))?.sort() ?? [];
  }

  stat(name: string): { size: number; mtimeMs: number } | undefined {
    return attempt(() => statSync(this.path(name)));
  }

  /** A store holds the paths of private repositories, so only its owner may enter it. */
  #makeFolder(name: string): void {
    if (this.#made.has(name)) return;
    const firstMade = mkdirSync(this.path(name), { recursive: true, mode: 0o700 });
    if (firstMade) for (const folder of new Set([dirname(firstMade), this.root])) attempt(() => syncToDisk(folder));
    this.#made.add(name);
  }

  /** False if the store is full or read-only. */
  #writing(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const code = systemCode(error);
      if (!code) throw error;
      this.#onWriteFailure(code);
      return false;
    }
  }

  write(name: string, bytes: Uint8Array | string, durability: Durability): boolean {
    const draft = this.path(`tmp/${draftName()}`);
    const isWritten = this.#writing(() => {
      this.#makeFolder('tmp');
      this.#makeFolder(dirname(name));
      writeFileSync(draft, bytes, { flag: 'wx' });
      if (durability === 'synced') syncToDisk(draft);
      renameSync(draft, this.path(name));
      if (durability === 'synced') syncToDisk(this.path(dirname(name)));
    });
    if (!isWritten) attempt(() => rmSync(draft, { force: true }));
    return isWritten;
  }

  /** Waits until these files and folders are on the disk. One that `gc` has just taken is passed over. */
  sync(names: readonly string[]): boolean {
    return this.#writing(() => {
      for (const name of names) {
        try {
          syncToDisk(this.path(name));
        } catch (error) {
          if (systemCode(error) !== 'ENOENT') throw error;
        }
      }
    });
  }

  remove(name: string): void {
    attempt(() => rmSync(this.path(name)));
  }

  /** Marks a file as in use. */
  touch(name: string): void {
    const now = new Date();
    attempt(() => utimesSync(this.path(name), now, now));
  }

  /** For content that no id covers: the first line is a checksum of the rest. */
  writeChecked(name: string, bytes: Uint8Array, durability: Durability): boolean {
    return this.write(name, Buffer.concat([Buffer.from(`${checksum(bytes)}\n`), bytes]), durability);
  }

  readChecked(name: string): Buffer | undefined {
    const file = this.read(name);
    const bytes = file?.subarray(CHECKSUM_LINE);
    return bytes && file?.toString('latin1', 0, CHECKSUM_LINE) === `${checksum(bytes)}\n` ? bytes : undefined;
  }

  writeJson(name: string, value: unknown, durability: Durability): boolean {
    return this.writeChecked(name, Buffer.from(JSON.stringify(value)), durability);
  }

  readJson<T>(name: string): T | undefined {
    const bytes = this.readChecked(name);
    return bytes && JSON.parse(bytes.toString());
  }
}
