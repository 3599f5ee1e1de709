// A lead is a suspect with the files that may still hold it. The index finds those, and only they are read.
import { append, baseName, folderOf, readable, sortPaths } from '../../../src/sdk/index.js';
import type { Version } from '../../git/index.js';
import type { Edit } from '../text/edit.js';
import { asBytes, keysOf, PAIR, WORD } from '../text/keys.js';
import { isHistorical, isProse, isSearched, stemOf } from '../text/kinds.js';
import { wordsIn } from '../text/patch.js';
import { versionAfter } from '../text/read-pairs.js';
import { MOST_HOLDERS, type TreeText } from '../text/tree-text.js';
import { findWhole, identityOf, isDistinctive, isSurer, type Suspect } from './suspects.js';

export interface Lead extends Suspect {
  readonly because: Edit;
  /** The paths of all the change's files that lost it. */
  readonly losers: readonly string[];
  /** Of a definition: whether another of the change's files has it now. Only an import of the old file is then left over. */
  readonly isMoved: boolean;
  /** Each as the change leaves it. */
  readonly files: readonly { readonly path: string; readonly version: Version; readonly isChanged: boolean }[];
  /** For a path: the files that the change leaves with the same stem. */
  readonly namesakes: readonly string[];
}

/** A distinctive name that has lost its definition is sought in this many files. */
const MOST_USERS = 5_000;
/** Any other name or phrase is followed only if few files may have it. The index cannot tell its exact spelling. */
const MOST_TO_READ = 12;

function pathSuspects(edit: Edit): Suspect[] {
  return edit.status === 'D'
    ? [{ text: asBytes(readable(edit.path)), going: 'path', line: null, isReplaced: false, isMember: false }]
    : [];
}

function keysToSeek({ text, going }: Suspect): number[] {
  if (going === 'phrase') return keysOf(text, PAIR);
  if (going !== 'path') return keysOf(text, WORD);
  const name = baseName(text);
  return [...keysOf(stemOf(name), WORD), ...keysOf(`${baseName(folderOf(text))}/${name}`, PAIR)];
}

const mostFilesFor = ({ text, going }: Suspect) =>
  going === 'definition' && isDistinctive(text) ? MOST_USERS : MOST_HOLDERS;

const suspectsOf = (edit: Edit) => [...edit.suspects, ...pathSuspects(edit)];

/** Each key that the rules will look up, with the most files in which it is of interest. */
export function soughtKeys(edits: readonly Edit[]): [number, number][] {
  return edits
    .flatMap(suspectsOf)
    .flatMap((suspect) => keysToSeek(suspect).map((key): [number, number] => [key, mostFilesFor(suspect)]));
}

/** The tree as a change leaves it. */
class TreeAfter {
  readonly #tree: TreeText;
  readonly edits: ReadonlyMap<string, Edit>;
  readonly #gainedBy = new Map<number, string[]>();
  #byStem: Map<string, string[]> | undefined;

  constructor(tree: TreeText, edits: readonly Edit[], keys: ReadonlySet<number>) {
    this.#tree = tree;
    this.edits = new Map(edits.map((edit) => [edit.path, edit]));
    for (const { path, delta } of edits)
      for (const [key, step] of delta) if (step > 0 && keys.has(key)) append(this.#gainedBy, key, path);
  }

  holders(key: number, most: number): string[] | undefined {
    const before = this.#tree.holders(key, most);
    if (!before) return undefined;
    const stays = (path: string) => (before.get(path) ?? 0) + (this.edits.get(path)?.delta.get(key) ?? 0) > 0;
    return [...new Set([...before.keys(), ...(this.#gainedBy.get(key) ?? [])])].filter(stays);
  }

  file(path: string): Lead['files'][number] | [] {
    const edit = this.edits.get(path);
    const version = edit ? versionAfter(edit) : { id: this.#tree.files.get(path)!.blob };
    return version ? { path, version, isChanged: edit !== undefined } : [];
  }

  withStemOf(path: string): string[] {
    if (!this.#byStem) {
      this.#byStem = new Map();
      for (const other of new Set([...this.#tree.files.keys(), ...this.edits.keys()]))
        if (this.edits.get(other)?.status !== 'D') append(this.#byStem, stemOf(baseName(other)), other);
    }
    return this.#byStem.get(stemOf(baseName(path))) ?? [];
  }
}

function pathsToRead(suspect: Suspect, after: TreeAfter): string[] {
  const lists = keysToSeek(suspect).flatMap((key) => {
    const holders = after.holders(key, mostFilesFor(suspect))?.filter((path) => !isHistorical(path));
    return holders ? [holders] : [];
  });
  if (suspect.going === 'path') return [...new Set(lists.flat())];
  const [first = [], ...others] = lists;
  const paths = first.filter((path) => others.every((list) => list.includes(path)));
  if (suspect.going === 'definition') return paths;
  const untouched = paths.filter((path) => !after.edits.has(path)).length;
  return untouched > 0 && untouched <= MOST_TO_READ ? paths : [];
}

/** Tells whether a change puts back, somewhere, what one of its files lost. A mention in prose puts back no code. */
function comebackTest(edits: readonly Edit[]) {
  const searched = edits.filter(({ path }) => isSearched(path) && !isHistorical(path));
  const side = (some: readonly Edit[]) => {
    const text = some.map(({ addedCode }) => addedCode).join('\n');
    return { text, words: new Set(wordsIn(text)) };
  };
  const [code, prose] = [
    side(searched.filter(({ path }) => !isProse(path))),
    side(searched.filter(({ path }) => isProse(path))),
  ];
  return ({ text, going }: Suspect, { path }: Edit) =>
    going !== 'path' &&
    (isProse(path) ? [code, prose] : [code]).some((added) =>
      going === 'phrase' ? findWhole(added.text, text) >= 0 : added.words.has(text),
    );
}

/** A file that is gone is a leftover of its own, and in Go it is the folder that is imported. */
function mayBreakImports({ going, isMember }: Suspect, { path, status }: Edit, holders: readonly string[]): boolean {
  return going === 'definition' && !isMember && status !== 'D' && !path.endsWith('.go') && !holders.includes(path);
}

export function findLeads(tree: TreeText, edits: readonly Edit[]): Lead[] {
  const byText = new Map<string, { suspect: Suspect; because: Edit }[]>();
  for (const because of edits)
    for (const suspect of suspectsOf(because)) append(byText, identityOf(suspect), { suspect, because });
  if (byText.size === 0) return [];
  const after = new TreeAfter(tree, edits, new Set(soughtKeys(edits).map(([key]) => key)));
  const comesBack = comebackTest(edits);
  return [...byText.values()].flatMap((losses) => {
    const { suspect, because } = losses.reduce((best, loss) => (isSurer(loss.suspect, best.suspect) ? loss : best));
    if (suspect.going === 'dropped' && losses.length < 2) return [];
    const paths = pathsToRead(suspect, after);
    if (paths.length === 0) return [];
    const isMoved = comesBack(suspect, because);
    if (isMoved && !mayBreakImports(suspect, because, paths)) return [];
    const namesakes = suspect.going === 'path' ? after.withStemOf(because.path) : [];
    return {
      ...suspect,
      because,
      losers: losses.map((loss) => loss.because.path),
      isMoved,
      files: sortPaths(paths).flatMap((path) => after.file(path)),
      namesakes,
    };
  });
}
