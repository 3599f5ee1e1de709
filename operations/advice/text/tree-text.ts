import type { GitSource } from '../../git/index.js';
import type { Shift } from './edit.js';
import { kindOf, WORD } from './keys.js';
import { isSearched } from './kinds.js';

/** A key that more files hold says nothing. */
export const MOST_HOLDERS = 100;

/** A searched file of a tree. */
export interface TextFile {
  readonly path: string;
  readonly blob: string;
  /** How many words it has. */
  readonly words: number;
}

/** For each key that is asked about, the most files in which it is of interest. */
export type WantedKeys = ReadonlyMap<number, number>;

/** Where some keys stand in a tree. */
export interface Postings {
  readonly files: readonly TextFile[];
  /** For each wanted key, by turns an index into `files` and a count. A key in too many files has no entry. */
  readonly byKey: ReadonlyMap<number, readonly number[]>;
  /** Files whose blob the repository lacks. */
  readonly missing: number;
}

export interface TextIndex {
  postings(source: GitSource, partialClone: string | null, wanted: WantedKeys): Promise<Postings>;
  progress(doing: string, done: number, total: number): void;
}

declare module '../../../src/sdk/index.js' {
  interface Providers {
    /** Needs the tool `git`. */
    readonly text_index: TextIndex;
  }
}

/** How often each file has a key. */
type Holders = ReadonlyMap<string, number>;

/** The keys of a tree's files. It can follow the tree from commit to commit, but knows only the keys that it was given. */
export class TreeText {
  readonly #postings: Postings;
  readonly #files: Map<string, TextFile>;
  readonly #holders = new Map<number, Map<string, number>>();

  constructor(postings: Postings) {
    this.#postings = postings;
    this.#files = new Map();
    for (const file of postings.files) this.#files.set(file.path, file);
  }

  get files(): ReadonlyMap<string, TextFile> {
    return this.#files;
  }

  #holdersOf(key: number): Map<string, number> | undefined {
    const known = this.#holders.get(key);
    const listed = known ? undefined : this.#postings.byKey.get(key);
    if (!listed) return known;
    const holders = new Map<string, number>();
    for (let at = 0; at < listed.length; at += 2) holders.set(this.#postings.files[listed[at]!]!.path, listed[at + 1]!);
    this.#holders.set(key, holders);
    return holders;
  }

  /** Undefined if more than `most` files have the key. Their order means nothing. */
  holders(key: number, most: number): Holders | undefined {
    const holders = this.#holdersOf(key);
    return holders && holders.size <= most ? holders : undefined;
  }

  apply({ path, after, delta }: Shift): void {
    let words = this.#files.get(path)?.words ?? 0;
    for (const [key, step] of delta) {
      if (kindOf(key) === WORD) words += step;
      const holders = this.#holdersOf(key);
      const count = (holders?.get(path) ?? 0) + step;
      if (count > 0) holders?.set(path, count);
      else holders?.delete(path);
    }
    if (after !== null && isSearched(path)) this.#files.set(path, { path, blob: after, words });
    else this.#files.delete(path);
  }
}
