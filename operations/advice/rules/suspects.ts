// What a patch takes away, and so may have left standing elsewhere.
import { isProse } from '../text/kinds.js';
import { type Patch, wordsIn } from '../text/patch.js';
import { bareFlagIn, defaultExportIn, definedIn, keyIn, overrides } from './definitions.js';
import { isDistinctive } from './names.js';
import { phrasesLeaving } from './phrases.js';
import { isRuby, mentionsOfMethod, methodsAt, ownersOf, symbolsAt, wordOf } from './ruby.js';

/**
 * How a text went. A name's `definition` was removed; a `flag`, a `key` or a `quoted` name was; it was `swapped` for
 * another on an otherwise unchanged line; or it is only `dropped`. A `phrase` left a string, and a `path` the tree.
 */
export type Going = 'definition' | 'flag' | 'key' | 'quoted' | 'swapped' | 'dropped' | 'phrase' | 'path';

export interface Suspect {
  /** One byte a character. */
  readonly text: string;
  readonly going: Going;
  /** The changed line nearest to it, from 1. */
  readonly line: number | null;
  /** Whether another name or phrase took its place. */
  readonly isReplaced: boolean;
  /** Whether it belongs to a class, an object or the like, so that other things may have its name. */
  readonly isMember: boolean;
  /** Only of a Ruby method: its class or module, or ''. */
  readonly owner?: string;
  /** Only of a PHP file's path: the namespace that it declared. */
  readonly namespace?: string;
  /** Only of a path: whether it is a folder of a deleted file, which no index file lets be imported as a module. */
  readonly isFolder?: boolean;
}

/** The surest first. */
const ORDER: readonly Going[] = ['definition', 'flag', 'key', 'quoted', 'swapped', 'dropped', 'phrase'];
const LONGEST_LINE = 1_000;
/** A program's own flags stand in its strings, or in a shell's `case`. */
const BEFORE_FLAG = ['"', "'", '`', '|'];
const MEMBER = /^\s+(?!#|export\b)\S|^func\s*\(/;

export const isSurer = (a: Suspect, b: Suspect) => ORDER.indexOf(a.going) < ORDER.indexOf(b.going);

/** A phrase, a path and a name that are spelled alike are sought in different ways. */
export const identityOf = ({ going, text }: Suspect) =>
  `${going === 'phrase' || going === 'path' ? going : 'name'} ${text}`;

const declaresFlag = (line: string, name: string) =>
  bareFlagIn(line) === name || BEFORE_FLAG.some((mark) => line.includes(`${mark}--${name}`));

function goingOf(name: string, line: string, isOnlySwap: boolean, inProse: boolean): Going | undefined {
  if (!inProse && name.length > 3 && declaresFlag(line, name)) return 'flag';
  if (!isDistinctive(name)) return undefined;
  if (!inProse && keyIn(line) === name) return 'key';
  if (!inProse && ['"', "'"].some((quote) => line.includes(quote + name + quote))) return 'quoted';
  return isOnlySwap ? 'swapped' : 'dropped';
}

/** A part of a string keeps all of it alive. */
const copyOf = (text: string) => Buffer.from(text, 'latin1').toString('latin1');

/** What one removed line loses. `now` is the line that takes its place, or ''. */
function lossesOf(old: string, now: string, keptNames: ReadonlySet<string>, inProse: boolean): Omit<Suspect, 'line'>[] {
  const nowWords = new Set(wordsIn(now));
  const oldWords = new Set(wordsIn(old));
  const gone = [...oldWords].filter((word) => !nowWords.has(word));
  const gainsNothing = [...nowWords].every((word) => oldWords.has(word));
  const isOnlySwap = now !== '' && gone.length === 1;
  const defined = inProse ? undefined : definedIn(old);
  const names = gone.flatMap((text): Omit<Suspect, 'line'> | [] => {
    if (keptNames.has(text)) return [];
    if (text === defined && text.length > 2)
      return { text, going: 'definition', isReplaced: definedIn(now) !== undefined, isMember: MEMBER.test(old) };
    const going = goingOf(text, old, isOnlySwap, inProse);
    // A command that stops passing a flag says nothing of the others that pass it.
    if (going === 'swapped' && gainsNothing && !inProse && old.includes(` --${text}`)) return [];
    const isMember = ['.', '->', '::'].some((joint) => old.includes(joint + text));
    return going ? { text, going, isReplaced: isOnlySwap, isMember } : [];
  });
  const phrases = inProse ? [] : phrasesLeaving(old.trim(), now.trim());
  return [
    ...names,
    ...phrases.map((text) => ({ text, going: 'phrase' as const, isReplaced: now !== '', isMember: false })),
  ];
}

/** A name that other files go on using though this line goes: that of a default export, or of an override. */
function nameNotOwned(lines: readonly string[], index: number): string[] {
  const line = lines[index]!.trimEnd();
  const name = overrides(line, lines[index - 1] ?? '') ? definedIn(line) : defaultExportIn(line);
  return name === undefined ? [] : [name];
}

/** The Ruby methods that lose their definitions, and that no added line has. */
function methodsLost({ blocks, before, after }: Patch, replacements: ReadonlyMap<number, number>, addedCode: string) {
  const owners = ownersOf(before.codeLines);
  const addedWords = new Set(wordsIn(addedCode));
  const added = blocks.flatMap((block) => block.added);
  const defined = new Set(added.flatMap((index) => methodsAt(after.codeLines, index)));
  const symbols = new Set(added.flatMap((index) => symbolsAt(after.codeLines, index)));
  const isKept = (method: string) =>
    symbols.has(wordOf(method)) || (addedWords.has(wordOf(method)) && mentionsOfMethod(addedCode, method).length > 0);
  return blocks.flatMap(({ removed, at }) =>
    removed.flatMap((index) => {
      const [swap, owner] = [replacements.get(index), owners[index]!];
      const had = methodsAt(before.codeLines, index);
      const isReplaced = swap !== undefined && methodsAt(after.codeLines, swap).some((it) => !had.includes(it));
      const line = after.lineNear(swap ?? at);
      return had
        .filter((method) => wordOf(method).length > 2 && !defined.has(method) && !isKept(method))
        .map((it): Suspect => ({ text: copyOf(it), going: 'definition', line, isReplaced, isMember: !!owner, owner }));
    }),
  );
}

/** What the removed lines had, comments aside, and the added lines lack. */
export function findSuspects(patch: Patch, addedCode: string): Suspect[] {
  const { path, blocks, removed, swaps, before, after } = patch;
  if (removed.length === 0) return [];
  const replacements = new Map(swaps.map((swap) => [swap.removed, swap.added]));
  const methods = isRuby(path) ? methodsLost(patch, replacements, addedCode) : [];
  const keptNames = new Set([
    // The words of Ruby methods are judged above, with their marks.
    ...(isRuby(path) ? removed.flatMap((index) => methodsAt(before.codeLines, index).map(wordOf)) : []),
    ...wordsIn(addedCode),
    ...removed.flatMap((index) => nameNotOwned(before.codeLines, index)),
  ]);
  const suspects = new Map(methods.map((method) => [identityOf(method), method]));
  for (const block of blocks) {
    for (const index of block.removed) {
      const swap = replacements.get(index);
      const [old, now] = [
        before.codeLines[index]!.trimEnd(),
        swap === undefined ? '' : after.codeLines[swap]!.trimEnd(),
      ];
      const line = after.lineNear(swap ?? block.at);
      for (const loss of old.length > LONGEST_LINE ? [] : lossesOf(old, now, keptNames, isProse(path))) {
        // The strings of a whole file are too many for a match to mean anything.
        if (loss.going === 'phrase' && line === null) continue;
        const suspect = { ...loss, text: copyOf(loss.text), line };
        const earlier = suspects.get(identityOf(suspect));
        if (!earlier || isSurer(suspect, earlier)) suspects.set(identityOf(suspect), suspect);
      }
    }
  }
  return [...suspects.values()];
}
