import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checksum } from '../core/checksum.js';
import { systemCode } from '../core/errors.js';
import { attempt } from '../platform/attempt.js';

const CHECKSUM_LINE = 65;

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
    if (!this.#made.has(name)) mkdirSync(this.path(name), { recursive: true, mode: 0o700 });
    this.#made.add(name);
  }

  /** False if the store is full or read-only. */
  write(name: string, bytes: Uint8Array | string): boolean {
    const draft = this.path(`tmp/${process.pid}-${Math.random().toString(16).slice(2)}`);
    try {
      this.#makeFolder('tmp');
      this.#makeFolder(dirname(name));
      writeFileSync(draft, bytes, { flag: 'wx' });
      renameSync(draft, this.path(name));
      return true;
    } catch (error) {
      const code = systemCode(error);
      if (!code) throw error;
      attempt(() => rmSync(draft, { force: true }));
      this.#onWriteFailure(code);
      return false;
    }
  }

  /** Marks a file as in use. */
  touch(name: string): void {
    const now = new Date();
    attempt(() => utimesSync(this.path(name), now, now));
  }

  /** For content that no id covers: the first line is a checksum of the rest. */
  writeChecked(name: string, bytes: Uint8Array): boolean {
    return this.write(name, Buffer.concat([Buffer.from(`${checksum(bytes)}\n`), bytes]));
  }

  readChecked(name: string): Buffer | undefined {
    const file = this.read(name);
    const bytes = file?.subarray(CHECKSUM_LINE);
    return bytes && file?.toString('latin1', 0, CHECKSUM_LINE) === `${checksum(bytes)}\n` ? bytes : undefined;
  }

  writeJson(name: string, value: unknown): boolean {
    return this.writeChecked(name, Buffer.from(JSON.stringify(value)));
  }

  readJson<T>(name: string): T | undefined {
    const bytes = this.readChecked(name);
    return bytes && JSON.parse(bytes.toString());
  }
}
