import { append, foldersAbove, foldersOf } from '../../../src/sdk/index.js';
import type { ListedFile, TextReader } from '../reader.js';

/** The files of a corpus, and a way to read its manifests. */
export class Project {
  readonly files: ReadonlyMap<string, ListedFile>;
  readonly #reader: TextReader;
  #within: Map<string, string[]> | undefined;
  #folders: ReadonlySet<string> | undefined;

  constructor(files: readonly ListedFile[], reader: TextReader) {
    this.files = new Map(files.map((file) => [file.path, file]));
    this.#reader = reader;
  }

  get folders(): ReadonlySet<string> {
    this.#folders ??= foldersOf([...this.files.keys()]);
    return this.#folders;
  }

  /** The first of these paths that is a file here. */
  firstExisting(paths: readonly (string | undefined)[]): string | undefined {
    return paths.find((path) => path !== undefined && this.files.has(path));
  }

  /** The files at any depth in a folder, whose path from that folder fits. */
  filesIn(folder: string, fits: (inside: string) => boolean): string[] {
    if (!this.#within) {
      this.#within = new Map();
      for (const path of this.files.keys()) for (const above of foldersAbove(path)) append(this.#within, above, path);
    }
    return (this.#within.get(folder) ?? []).filter((path) =>
      fits(folder === '.' ? path : path.slice(folder.length + 1)),
    );
  }

  matching(pattern: RegExp): string[] {
    return [...this.files.keys()].filter((path) => pattern.test(path));
  }

  /** Reads and parses manifests. One that cannot be read or parsed is left out, as an omission. */
  async manifests<T>(paths: readonly string[], parse: (text: string) => T): Promise<Map<string, T>> {
    const manifests = new Map<string, T>();
    await this.#reader.read(
      paths.map((path) => this.files.get(path)!),
      ({ path }, bytes) => {
        try {
          manifests.set(path, parse(bytes.toString().replace(/^\ufeff/, '')));
        } catch {
          this.#reader.leftOut.add('malformed_input', 'Manifests that cannot be parsed', path);
        }
      },
    );
    return manifests;
  }
}
