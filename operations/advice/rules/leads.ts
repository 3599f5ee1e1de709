// A lead is a suspect with the files that may still hold it. The index finds those, and only they are read.
import { append, baseName, folderOf, foldersAbove, readable, sortPaths } from '../../../src/sdk/index.js';
import type { Version } from '../../git/index.js';
import type { Edit } from '../text/edit.js';
import { asBytes, fromBytes, keysOf, PAIR, WORD } from '../text/keys.js';
import { isHistorical, isProse, stemOf } from '../text/kinds.js';
import { MOST_HOLDERS, type TreeText } from '../text/tree-text.js';
import { moduleFilesAbove } from './go.js';
import { keepsName } from './kept-names.js';
import { pathsThatName } from './mentions.js';
import { findWhole, isDistinctive } from './names.js';
import { mentionsOfMethod } from './ruby.js';
import { identityOf, isSurer, type Suspect } from './suspects.js';
import { TreeAfter } from './tree-after.js';

export interface Lead extends Suspect {
  readonly because: Edit;
  /** The paths of all the change's files that lost it. */
  readonly losers: readonly string[];
  /** Of a definition: whether another of the change's files has it now. Only an import of the old file is then left over. */
  readonly isMoved: boolean;
  /** Each as the change leaves it. One `isInvolved` if its own edit has to do with the text. */
  readonly files: readonly { readonly path: string; readonly version: Version; readonly isInvolved: boolean }[];
  /** For a path: the files that the change leaves with the same stem. */
  readonly namesakes: readonly string[];
  /** For a path: whether the change keeps the name of its module or class valid. */
  readonly isNameKept: boolean;
  /** For the folder of an index file: whether other files are left in it. */
  readonly isFolderKept: boolean;
  /** For a folder of Go: the go.mod of its module. */
  readonly goModule?: { readonly path: string; readonly version: Version };
}

/** A distinctive name that has lost its definition or its file is sought in this many files. */
const MOST_USERS = 5_000;
/** Any other name or phrase is followed only if few files may have it. The index cannot tell its exact spelling. */
const MOST_TO_READ = 12;

function pathSuspects({ status, path, namespace }: Edit): Suspect[] {
  if (status !== 'D') return [];
  const common = { going: 'path', line: null, isReplaced: false, isMember: false } as const;
  const modules = pathsThatName(path);
  const folders = foldersAbove(path).filter((folder) => folder !== '.' && !modules.includes(folder));
  return [
    ...modules.map((it) => ({ ...common, text: asPathText(it), namespace })),
    ...folders.map((it) => ({ ...common, text: asPathText(it), isFolder: true })),
  ];
}

const asPathText = (path: string) => asBytes(readable(path));

function keysToSeek({ text, going }: Suspect): number[] {
  if (going === 'phrase') return keysOf(text, PAIR);
  if (going !== 'path') return keysOf(text, WORD);
  const name = baseName(text);
  return [...keysOf(stemOf(name), WORD), ...keysOf(`${baseName(folderOf(text))}/${name}`, PAIR)];
}

function mostFilesFor({ text, going, namespace }: Suspect): number {
  if (going === 'path') return namespace || isDistinctive(stemOf(baseName(text))) ? MOST_USERS : MOST_HOLDERS;
  return going === 'definition' && isDistinctive(text) ? MOST_USERS : MOST_HOLDERS;
}

const suspectsOf = (edit: Edit) => [...edit.suspects, ...pathSuspects(edit)];

/** Each key that the rules will look up, with the most files in which it is of interest. */
export function soughtKeys(edits: readonly Edit[]): [number, number][] {
  return edits
    .flatMap(suspectsOf)
    .flatMap((suspect) => keysToSeek(suspect).map((key): [number, number] => [key, mostFilesFor(suspect)]));
}

function pathsToRead(suspect: Suspect, after: TreeAfter): string[] {
  const lists = keysToSeek(suspect)
    .map((key) => after.holders(key, mostFilesFor(suspect))?.filter((path) => !isHistorical(path)))
    .filter((holders) => holders !== undefined);
  if (suspect.going === 'path') return sortPaths([...new Set(lists.flat())]);
  const [first = [], ...others] = lists;
  return sortPaths(first.filter((path) => others.every((list) => list.includes(path))));
}

/** Whether one of the files that hold a text has it on an added line. A mention in prose puts back no code. */
function comesBack({ text, going, owner }: Suspect, because: Edit, holders: readonly Edit[]): boolean {
  const counts = ({ path }: Edit) => isProse(because.path) || !isProse(path);
  const has = ({ addedCode }: Edit) =>
    owner === undefined ? findWhole(addedCode, text) >= 0 : mentionsOfMethod(addedCode, text).length > 0;
  return going !== 'path' && holders.some((edit) => counts(edit) && has(edit));
}

/** A file that is gone is a leftover of its own, and in Go it is the folder that is imported. */
function mayBreakImports({ going, isMember }: Suspect, because: Edit, holders: readonly string[]): boolean {
  const { path, status, reexports } = because;
  return (
    !reexports &&
    going === 'definition' &&
    !isMember &&
    status !== 'D' &&
    !path.endsWith('.go') &&
    !holders.includes(path)
  );
}

/** What else in the tree a path that has gone may be taken for, or be known by. */
function surroundingsOf(
  { suspect, because }: Loss,
  losers: readonly string[],
  holders: readonly Edit[],
  after: TreeAfter,
) {
  if (suspect.going !== 'path') return { namesakes: [], isNameKept: false, isFolderKept: false };
  const path = fromBytes(suspect.text);
  const folders = suspect.isFolder ? after.foldersNamedLike(path) : [];
  const isOfGo = suspect.isFolder && losers.some((it) => it.endsWith('.go'));
  const moduleFile = isOfGo ? moduleFilesAbove(path).find((it) => after.has(it)) : undefined;
  return {
    namesakes: [...after.withStemOf(path), ...folders].map(asPathText),
    isNameKept: !suspect.isFolder && keepsName(holders, stemOf(baseName(suspect.text)), because),
    isFolderKept: after.hasFolder(path),
    ...(moduleFile && { goModule: { path: asPathText(moduleFile), version: after.versionOf(moduleFile)! } }),
  };
}

interface Loss {
  readonly suspect: Suspect;
  readonly because: Edit;
}

/** `losses` are of one text, each in another file. */
function leadOf(losses: readonly Loss[], after: TreeAfter): Lead | undefined {
  const isBetter = (a: Suspect, b: Suspect) => isSurer(a, b) || (b.isFolder && !a.isFolder);
  const { suspect, because } = losses.reduce((best, loss) => (isBetter(loss.suspect, best.suspect) ? loss : best));
  if (suspect.isFolder && after.hasFolder(fromBytes(suspect.text))) return undefined;
  if (suspect.going === 'dropped' && losses.length < 2) return undefined;
  const paths = pathsToRead(suspect, after);
  const edited = paths.flatMap((path) => after.editOf(path) ?? []);
  const isMoved = comesBack(suspect, because, edited);
  if (isMoved && !mayBreakImports(suspect, because, paths)) return undefined;

  const [losers, keys] = [losses.map((loss) => loss.because.path), keysToSeek(suspect)];
  const files = paths.flatMap((path) => {
    const [version, edit] = [after.versionOf(path), after.editOf(path)];
    const isInvolved = edit !== undefined && (losers.includes(path) || keys.some((key) => edit.delta.has(key)));
    return version ? { path, version, isInvolved } : [];
  });
  const others = files.filter(({ isInvolved }) => !isInvolved).length;
  const isWorthReading =
    suspect.going === 'definition' || suspect.going === 'path'
      ? files.length > 0
      : others > 0 && others <= MOST_TO_READ;
  if (!isWorthReading) return undefined;
  return {
    ...suspect,
    because,
    losers,
    isMoved,
    files,
    ...surroundingsOf({ suspect, because }, losers, edited, after),
  };
}

export function findLeads(tree: TreeText, edits: readonly Edit[]): Lead[] {
  const byText = new Map<string, Loss[]>();
  for (const because of edits)
    for (const suspect of suspectsOf(because)) append(byText, identityOf(suspect), { suspect, because });
  if (byText.size === 0) return [];
  const after = new TreeAfter(tree, edits, new Set(soughtKeys(edits).map(([key]) => key)));
  return [...byText.values()].flatMap((losses) => leadOf(losses, after) ?? []);
}
