import type { Providers } from '../../../src/sdk/index.js';
import { type GitProvider, type GitSource, MAX_POINTER_BYTES } from '../../git/index.js';
import { type Mark, markOf, syntaxOf } from './marks.js';

/** By a blob's id and its syntax. Null for a blob that was read, and has no mark. */
type Known = Map<string, Mark | null>;

/** A shard keeps this many entries beyond those in use, for other branches. */
const SPARE_ENTRIES = 2_048;

/** The marks of blobs, in one memo entry for each first digit of an id: an entry for each would cost more than the read. */
export class MarkMemo {
  readonly #memo: Providers['memo'];
  readonly #scope: string;

  /** A partial clone must not borrow what it could not find itself. */
  constructor(memo: Providers['memo'], partialClone: string | null) {
    this.#memo = memo;
    this.#scope = `marks ${partialClone}`;
  }

  #shard(digit: string): [string, Mark | null][] {
    const bytes = this.#memo.get(`${this.#scope} ${digit}`);
    return bytes ? JSON.parse(Buffer.from(bytes).toString()) : [];
  }

  load(keys: readonly string[]): Known {
    return new Map([...new Set(keys.map((key) => key[0]!))].flatMap((digit) => this.#shard(digit)));
  }

  save(known: Known, used: ReadonlySet<string>, fresh: readonly string[]): void {
    for (const digit of new Set(fresh.map((key) => key[0]!))) {
      const entries = [...known].filter(([key]) => key[0] === digit);
      const spare = entries.filter(([key]) => !used.has(key)).slice(-SPARE_ENTRIES);
      const kept = [...spare, ...entries.filter(([key]) => used.has(key))];
      this.#memo.put(`${this.#scope} ${digit}`, Buffer.from(JSON.stringify(kept)));
    }
  }
}

/** The marks that these files have at the basis, and how many of the files lack their blob. */
export async function readMarks(git: GitProvider, source: GitSource, paths: readonly string[], memo?: MarkMemo) {
  const files = (await git.entries(source, paths))
    .filter(({ kind }) => kind === 'file')
    .map(({ path, id }) => {
      const syntax = syntaxOf(path);
      return { path, id, syntax, key: `${id} ${syntax}` };
    });
  const keys = files.map(({ key }) => key);
  const known: Known = memo?.load(keys) ?? new Map();
  const unknown = [...new Map(files.filter(({ key }) => !known.has(key)).map((file) => [file.key, file])).values()];
  const fresh: string[] = [];
  const wanted = unknown.map(({ id, syntax }) => (syntax === 'other' ? { id, most: MAX_POINTER_BYTES } : { id }));
  await git.blobEnds(source, wanted, (index, ends) => {
    if (!ends) return;
    const { key, syntax } = unknown[index]!;
    known.set(key, markOf(syntax, ends) ?? null);
    fresh.push(key);
  });
  memo?.save(known, new Set(keys), fresh);
  return {
    marks: new Map(files.map(({ path, key }) => [path, known.get(key) ?? undefined])),
    unread: keys.filter((key) => !known.has(key)).length,
  };
}
