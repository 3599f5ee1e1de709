import { type Digest, digestBytes, digestJson, digestOfHex, isDigest, shortId } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { Files } from './files.js';
import { fromJsonFile } from './json-file.js';
import { fileOf, startingWith } from './layout.js';

/** What a pointer is of, and whose it is, such as `['workloads', FOLDER]`. */
export type PointerName = readonly [kind: string, place: string];

/**
 * The user's own records, such as what was admitted. They cannot be computed again, so `gc` never touches them, every
 * write is synced, and every failure throws. Documents and bytes never change. Only pointers do.
 */
export class Journal {
  readonly #files: Files;

  /** `files` must throw on every failure. */
  constructor(files: Files) {
    this.#files = files;
  }

  #check(isWritten: boolean): void {
    if (!isWritten)
      throw new AditError(`cannot write to the store at ${this.#files.location}`, 'Check it, or --store.');
  }

  damaged(what: string): AditError {
    return new AditError(
      `${what} is missing from the store at ${this.#files.location}, or is damaged`,
      'Restore the store from a backup.',
    );
  }

  async put(id: Digest, document: object): Promise<void> {
    this.#check(await this.#files.writeJson(fileOf('kept', id), document, 'synced'));
  }

  /** Not yet checked against its id or its schema. */
  async get(id: Digest): Promise<unknown> {
    return isDigest(id) ? this.#files.readJson(fileOf('kept', id)) : undefined;
  }

  /** Whether a file lies there, damaged or not. */
  async has(id: Digest): Promise<boolean> {
    return isDigest(id) && (await this.#files.read(fileOf('kept', id))) !== undefined;
  }

  /** The ids of the documents that start with these digits. */
  async matching(prefix: string): Promise<Digest[]> {
    return startingWith(prefix, await this.#files.list('kept')).map(digestOfHex);
  }

  /** Not yet checked against its id. */
  async frozenAsFound(id: Digest): Promise<Uint8Array | undefined> {
    return isDigest(id) ? this.#files.read(fileOf('frozen', id)) : undefined;
  }

  async #bytes(id: Digest): Promise<Uint8Array | undefined> {
    const bytes = await this.frozenAsFound(id);
    return bytes && digestBytes(bytes) === id ? bytes : undefined;
  }

  async freeze(bytes: Uint8Array): Promise<Digest> {
    const id = digestBytes(bytes);
    if (!(await this.#bytes(id))) this.#check(await this.#files.write(fileOf('frozen', id), bytes, 'synced'));
    return id;
  }

  async frozen(id: Digest): Promise<Uint8Array> {
    const bytes = await this.#bytes(id);
    if (!bytes) throw this.damaged(`the frozen file ${shortId(id)}`);
    return bytes;
  }

  /** Undefined if it was never set. One that is damaged must not pass for that. */
  async pointer<T>(name: PointerName): Promise<T | undefined> {
    const file = await this.#files.read(fileOf('pointers', digestJson(name)));
    const found = fromJsonFile<{ value: T }>(file);
    if (file && !found) throw this.damaged(`the record of ${name[0]} for ${name[1]}`);
    return found?.value;
  }

  /** All of it changes at once. The caller holds a lock if it read the old value. */
  async point(name: PointerName, value: object): Promise<void> {
    this.#check(await this.#files.writeJson(fileOf('pointers', digestJson(name)), { name, value }, 'synced'));
  }
}
