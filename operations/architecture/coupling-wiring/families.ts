// Which hidden pairs say the same thing again, because their files are copies of each other.
import { append, baseName, foldersAbove } from '../../../src/sdk/index.js';
import type { ListedFile, TextReader } from '../../source/index.js';
import { type Phrases, phrasesIn, share } from './phrases.js';
import type { Pair } from './wiring.js';

/** Of the larger file's phrases, or of the smaller folder's. */
const ALIKE = 0.6;
/** Fewer prove nothing, unless the files also have one name. */
const LEAST_PHRASES = 20;
/** A folder with more files of code is a project of its own, and no template. */
const MOST_FOLDER_FILES = 20;

/** Sets of names that can be joined. */
class Kin {
  readonly #parents = new Map<string, string>();

  headOf(name: string): string {
    let head = name;
    while (this.#parents.has(head)) head = this.#parents.get(head)!;
    if (head !== name) this.#parents.set(name, head);
    return head;
  }

  joinIf(a: string, b: string, areAlike: (a: string, b: string) => boolean): void {
    const [first, second] = [this.headOf(a), this.headOf(b)];
    if (first !== second && areAlike(a, b)) this.#parents.set(second, first);
  }
}

const stemOf = (path: string) =>
  baseName(path)
    .toLowerCase()
    .replace(/\.[^.]*$/, '');

/** The two folders, side by side, at which the paths part. */
function partingFolders({ file_a, file_b }: Pair): [string, string] | undefined {
  const [a, b] = [foldersAbove(file_a).reverse(), foldersAbove(file_b).reverse()];
  const depth = a.findIndex((folder, at) => folder !== b[at]);
  return a[depth] === undefined || b[depth] === undefined ? undefined : [a[depth], b[depth]];
}

/** Each file with the one before it that has its name, so that copies which never change together are met too. */
function namesakesIn(paths: Iterable<string>): Pair[] {
  const latest = new Map<string, string>();
  return [...paths].sort().flatMap((file_b) => {
    const file_a = latest.get(stemOf(file_b));
    latest.set(stemOf(file_b), file_b);
    return file_a === undefined ? [] : { file_a, file_b };
  });
}

/** A key for each pair, which those of one family share. `code` is every file that was parsed. */
export async function familyKeys(pairs: readonly Pair[], code: readonly ListedFile[], reader: TextReader) {
  const filesIn = new Map<string, string[]>();
  for (const { path } of code) for (const folder of foldersAbove(path)) append(filesIn, folder, path);
  const foldersOf = pairs
    .map(partingFolders)
    .map((both) => (both?.every((folder) => filesIn.get(folder)!.length <= MOST_FOLDER_FILES) ? both : undefined));
  const paired = new Set(pairs.flatMap(({ file_a, file_b }) => [file_a, file_b]));
  const folders = new Set(foldersOf.flatMap((both) => both ?? []));
  const wanted = new Set([...paired, ...[...folders].flatMap((folder) => filesIn.get(folder)!)]);

  const phrases = new Map<string, Phrases>();
  const toRead = code.filter(({ path }) => wanted.has(path));
  await reader.read(toRead, ({ path }, bytes) => phrases.set(path, phrasesIn(bytes.toString())));
  const of = (path: string): Phrases => phrases.get(path) ?? new Set();
  for (const folder of folders) phrases.set(folder, new Set(filesIn.get(folder)!.flatMap((path) => [...of(path)])));

  const areCopies = (a: string, b: string) =>
    share(of(a), of(b), Math.max(ALIKE * of(a).size, ALIKE * of(b).size, stemOf(a) === stemOf(b) ? 1 : LEAST_PHRASES));
  const areVariants = (a: string, b: string) =>
    share(of(a), of(b), Math.max(ALIKE * Math.min(of(a).size, of(b).size), LEAST_PHRASES));
  const kin = new Kin();
  for (const { file_a, file_b } of [...pairs, ...namesakesIn(paired)]) kin.joinIf(file_a, file_b, areCopies);
  for (const both of foldersOf) if (both) kin.joinIf(...both, areVariants);

  return pairs.map(({ file_a, file_b }, row) => {
    const [folderA, folderB] = foldersOf[row]?.map((folder) => kin.headOf(folder)) ?? [];
    if (folderA !== undefined && folderA === folderB) return folderA;
    return [kin.headOf(file_a), kin.headOf(file_b)].sort().join('\0');
  });
}
