import { type Digest, digestBytes, isDigest } from '../kernel/core/digest.js';
import { AditError } from '../kernel/core/errors.js';
import type { Files } from './files.js';
import { fileOf } from './layout.js';

/** What a cluster's client and workers tell each other. Nothing here is a cache, so every failure throws. */
export class Mailbox {
  readonly #files: Files;

  /** `files` must throw on every failure. */
  constructor(files: Files) {
    this.#files = files;
  }

  async #write(name: string, value: unknown, durability: 'synced' | 'cached'): Promise<void> {
    if (!(await this.#files.writeJson(name, value, durability)))
      throw new AditError(
        `cannot write to the store at ${this.#files.location}`,
        'A cluster needs one that all can write to.',
      );
  }

  /** Keeps a job or a task's result. Its id covers the order of members too, since that of columns counts. */
  async post(value: object): Promise<Digest> {
    const id = digestBytes(JSON.stringify(value));
    await this.#write(fileOf('jobs', id), value, 'synced');
    return id;
  }

  /** Undefined if it is missing or damaged. */
  async read<T>(id: Digest): Promise<T | undefined> {
    const value = isDigest(id) ? await this.#files.readJson<T>(fileOf('jobs', id)) : undefined;
    return value && digestBytes(JSON.stringify(value)) === id ? value : undefined;
  }

  /** Replaces what the worker of this name last said of itself. */
  announce(name: string, record: object): Promise<void> {
    return this.#write(fileOf('workers', digestBytes(name)), record, 'cached');
  }

  async announcements<T>(): Promise<T[]> {
    const names = await this.#files.list('workers');
    const records = await Promise.all(names.map((name) => this.#files.readJson<T>(`workers/${name}`)));
    return records.filter((record) => record !== undefined);
  }
}
