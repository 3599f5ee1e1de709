import { baseName, readable } from '../../../src/sdk/index.js';
import type { FileChange, Text } from '../../git/index.js';
import { definedIn, exportsAllOfAnother } from '../rules/definitions.js';
import { namespaceIn } from '../rules/php.js';
import { findSuspects, type Suspect } from '../rules/suspects.js';
import { isCosmeticPatch } from './cosmetic.js';
import { asBytes, countKeys, keysOf, LINE, PAIR, WORD } from './keys.js';
import { isHistorical, isSearched, stemOf } from './kinds.js';
import { joinLines, Patch } from './patch.js';

/** The model reads this many of a file's removed lines, and as many added ones. The rules read all. */
export const MOST_LINES = 300;
const CONTEXT = 3;
const MOST_LINES_TO_SCOPE = 200;

/** What a change does to the tree's keys. */
export interface Shift extends FileChange {
  /** How many more times each key stands in the file. Empty for a file that is not searched. */
  readonly delta: ReadonlyMap<number, number>;
}

/** All that is kept of one changed file. */
export interface Edit extends Shift {
  /** Whether only comments and white space changed, or nothing but the file's mode. */
  readonly isCosmetic: boolean;
  /** False for a binary or large file, or one whose blob is missing. */
  readonly isRead: boolean;
  readonly isMissing: boolean;
  readonly linesRemoved: number;
  readonly linesAdded: number;
  /** The first changed line, from 1. */
  readonly line: number | null;
  readonly keys: ReturnType<typeof keysOfPatch>;
  readonly suspects: readonly Suspect[];
  /** The added lines, without comments. */
  readonly addedCode: string;
  /** Whether the file, as it is left, hands on all the names of another. */
  readonly reexports: boolean;
  /** What the file declares as it is left, or did when it was deleted: in PHP, and in Go or on the JVM. */
  readonly namespace: string | undefined;
  readonly package: string | undefined;
}

const without = (keys: readonly number[], others: readonly number[]) => {
  const left = new Set(others);
  return keys.filter((key) => !left.has(key));
};

/** The longest word of a file's name, by which other files would mention it. */
export function nameKeyOf(path: string): number | undefined {
  const words = asBytes(stemOf(baseName(readable(path)))).split(/[^\w\x80-\xff-]+/);
  return keysOf(
    words.reduce((longest, word) => (word.length > longest.length ? word : longest)),
    WORD,
  )[0];
}

/** The unchanged lines within `reach` of a change. */
function linesAround({ blocks, added, after }: Patch, reach: number): string {
  const near = new Set<number>();
  const isAdded = new Set(added);
  for (const { at, added: own } of blocks) {
    const end = (own.at(-1) ?? at - 1) + 1;
    for (let step = 0; step < reach && near.size < MOST_LINES; step++) near.add(at - 1 - step).add(end + step);
  }
  return joinLines(
    after.lines,
    [...near].filter((index) => index >= 0 && index < after.lines.length && !isAdded.has(index)),
  );
}

/** The names of the functions and types in which the changes lie. */
function scopeNames({ blocks, after: { lines } }: Patch): string {
  const indentOf = (line: string) => line.length - line.trimStart().length;
  const names = blocks.slice(0, MOST_LINES).map(({ at }) => {
    let indent = Number.POSITIVE_INFINITY;
    for (let index = Math.min(at, lines.length - 1); index >= Math.max(0, at - MOST_LINES_TO_SCOPE); index--) {
      const line = lines[index]!;
      if (!/\w/.test(line) || indentOf(line) >= indent) continue;
      const name = definedIn(line);
      if (name) return name;
      indent = indentOf(line);
    }
    return '';
  });
  return names.join('\n');
}

function keysOfPatch(patch: Patch) {
  const { before, after } = patch;
  const removed = joinLines(before.lines, patch.removed.slice(0, MOST_LINES));
  const added = joinLines(after.lines, patch.added.slice(0, MOST_LINES));
  const [removedWords, addedWords] = [keysOf(removed, WORD), keysOf(added, WORD)];
  const swapped = patch.swaps
    .slice(0, MOST_LINES)
    .flatMap((swap) => without(keysOf(before.lines[swap.removed]!, WORD), keysOf(after.lines[swap.added]!, WORD)));
  const around = linesAround(patch, CONTEXT);
  const name = nameKeyOf(patch.path);
  return {
    changed: [...new Set([...removedWords, ...addedWords])],
    dropped: without(removedWords, addedWords),
    swapped: [...new Set(swapped)],
    droppedPairs: without(keysOf(removed, PAIR), keysOf(added, PAIR)),
    removedLines: keysOf(removed, LINE),
    neighbours: keysOf(linesAround(patch, 1), WORD),
    nearPairs: keysOf(around, PAIR),
    scope: keysOf(scopeNames(patch), WORD),
    name: name === undefined ? [] : [name],
  };
}

function deltaOf({ before, after, removed, added }: Patch): Map<number, number> {
  const delta = countKeys(joinLines(after.lines, added), countKeys(joinLines(before.lines, removed), new Map(), -1));
  for (const [key, count] of delta) if (count === 0) delta.delete(key);
  return delta;
}

/** A side that is no text has no keys. */
export function readShift(change: FileChange, before: Text, after: Text): Shift {
  const isCounted = isSearched(change.path);
  return { ...change, delta: isCounted ? deltaOf(new Patch(change.path, before ?? '', after ?? '')) : new Map() };
}

/** The side of an addition or a deletion that is not there is ''. */
export function readEdit(change: FileChange, before: Text, after: Text): Edit {
  const { path, status } = change;
  const isRead = typeof before === 'string' && typeof after === 'string';
  const patch = isRead ? new Patch(path, before, after) : new Patch(path, '', '');
  const isSame = isRead ? isCosmeticPatch(patch) : change.before !== null && change.before === change.after;
  const isCosmetic = status === 'M' && isSame;
  const isCounted = isSearched(path);
  const firstLine = patch.blocks.reduce((first, { at }) => Math.min(first, at), Number.POSITIVE_INFINITY);
  const addedCode = joinLines(patch.after.codeLines, patch.added);
  const text = (status === 'D' ? before : after) ?? '';
  return {
    ...change,
    delta: isRead && isCounted ? deltaOf(patch) : readShift(change, before, after).delta,
    isCosmetic,
    isRead,
    isMissing: before === undefined || after === undefined,
    linesRemoved: patch.removed.length,
    linesAdded: patch.added.length,
    line: patch.blocks.length === 0 ? null : patch.after.lineNear(firstLine),
    keys: keysOfPatch(patch),
    suspects: isCosmetic || !isCounted || isHistorical(path) ? [] : findSuspects(patch, addedCode),
    addedCode,
    reexports: patch.removed.length > 0 && exportsAllOfAnother(patch.after.code),
    namespace: namespaceIn(path, text),
    package: /\.(go|java|kt|scala)$/.test(path) ? /^package\s+([\w.]+)/m.exec(text)?.[1] : undefined,
  };
}
