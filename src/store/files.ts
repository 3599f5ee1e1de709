import pLimit from 'p-limit';
import { type Backend, type Durability, type FileStats, StorageError } from './backend.js';
import { checkedContent } from './checksum-line.js';
import { fromJsonFile, toJsonFile } from './json-file.js';
import { FOLDERS, type Folder } from './layout.js';

/** Works on several files at a time, since a distant store is slow to answer, but never holds them all in memory. */
export function mapFiles<T>(names: Iterable<string>, work: (name: string) => Promise<T>): Promise<T[]> {
  return pLimit(16).map(names, work);
}

interface FilePolicy {
  /** Unless this throws, a failed read gives nothing and a failed write gives false. */
  onFailure(error: StorageError): void;
  /** Asked before each write. */
  mayWrite(): Promise<boolean>;
}

/** A backend as the parts of a store use it: with checked JSON, and one policy for its failures. */
export class Files {
  readonly location: string;
  readonly #backend: Backend;
  readonly #policy: FilePolicy;

  constructor(backend: Backend, policy: FilePolicy) {
    this.location = backend.location;
    this.#backend = backend;
    this.#policy = policy;
  }

  readonly #failed = (error: unknown): undefined => {
    if (!(error instanceof StorageError)) throw error;
    this.#policy.onFailure(error);
  };

  #succeeds(call: Promise<void>): Promise<boolean> {
    return call.then(
      () => true,
      (error) => this.#failed(error) ?? false,
    );
  }

  read(name: string): Promise<Uint8Array | undefined> {
    return this.#backend.read(name).catch(this.#failed);
  }

  stat(name: string): Promise<FileStats | undefined> {
    return this.#backend.stat(name).catch(this.#failed);
  }

  /** The names of adit's own files in a folder, sorted. */
  async list(folder: Folder): Promise<string[]> {
    const names = (await this.#backend.list(folder).catch(this.#failed)) ?? [];
    return names.filter((name) => FOLDERS[folder].test(name)).sort();
  }

  async write(name: string, bytes: Uint8Array, durability: Durability): Promise<boolean> {
    return (await this.#policy.mayWrite()) && this.#succeeds(this.#backend.write(name, bytes, durability));
  }

  sync(names: readonly string[]): Promise<boolean> {
    return this.#succeeds(this.#backend.sync(names));
  }

  move(from: string, to: string): Promise<boolean> {
    return this.#succeeds(this.#backend.move(from, to));
  }

  remove(name: string): Promise<boolean> {
    return this.#succeeds(this.#backend.remove(name));
  }

  /** Whether a file that `writeJson` wrote is there and undamaged. */
  async hasJson(name: string): Promise<boolean> {
    return checkedContent(await this.read(name)) !== undefined;
  }

  /** Undefined if it is missing or damaged. */
  async readJson<T>(name: string): Promise<T | undefined> {
    return fromJsonFile<T>(await this.read(name));
  }

  writeJson(name: string, value: unknown, durability: Durability): Promise<boolean> {
    return this.write(name, toJsonFile(value), durability);
  }
}
