import { append } from '../../../src/sdk/index.js';
import { keyMatcher, type NameKey, nameKeys } from './names.js';

/** Indexing every name costs about as much as this many searches, and most checks need fewer. */
const SEARCHES_BEFORE_INDEX = 64;

/** The files that exist at one point in a history, by path and by the parts of their names. */
export class LiveFiles<File> {
  readonly #byPath = new Map<string, File>();
  /** On parallel branches, two files can seem to have one path. These wait behind the one that was put there last. */
  readonly #displaced = new Map<string, File[]>();
  #byName: Map<NameKey, Set<string>> | undefined;
  #searches = 0;

  get byPath(): ReadonlyMap<string, File> {
    return this.#byPath;
  }

  #index(path: string, byName: Map<NameKey, Set<string>>): void {
    for (const key of nameKeys(path)) byName.set(key, (byName.get(key) ?? new Set()).add(path));
  }

  put(path: string, file: File): void {
    const other = this.#byPath.get(path);
    if (other) append(this.#displaced, path, other);
    else if (this.#byName) this.#index(path, this.#byName);
    this.#byPath.set(path, file);
  }

  remove(path: string, file: File): void {
    const others = [...(this.#displaced.get(path) ?? []), this.#byPath.get(path)!].filter((it) => it !== file);
    const next = others.pop();
    if (others.length > 0) this.#displaced.set(path, others);
    else this.#displaced.delete(path);
    if (next) {
      this.#byPath.set(path, next);
      return;
    }
    this.#byPath.delete(path);
    if (this.#byName) for (const key of nameKeys(path)) this.#byName.get(key)!.delete(path);
  }

  #search(key: NameKey, most: number): string[] {
    const [matches, found] = [keyMatcher(key), [] as string[]];
    this.#searches++;
    for (const path of this.#byPath.keys()) if (matches(path) && found.push(path) > most) break;
    return found;
  }

  /** The paths that have a part of their name in common; undefined if there are more than `most`. */
  named(key: NameKey, most: number): readonly string[] | undefined {
    if (!this.#byName && this.#searches < SEARCHES_BEFORE_INDEX) {
      const found = this.#search(key, most);
      return found.length > most ? undefined : found;
    }
    if (!this.#byName) {
      this.#byName = new Map();
      for (const path of this.#byPath.keys()) this.#index(path, this.#byName);
    }
    const paths = this.#byName.get(key) ?? new Set();
    return paths.size > most ? undefined : [...paths];
  }
}
