// What a patch takes away, and so may have left standing elsewhere.
import { isProse } from '../text/kinds.js';
import { type Patch, wordsIn } from '../text/patch.js';
import { definedIn, keyIn } from './definitions.js';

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
}

/** The surest first. */
const ORDER: readonly Going[] = ['definition', 'flag', 'key', 'quoted', 'swapped', 'dropped', 'phrase'];
const SHORTEST_DISTINCTIVE = 8;
const SHORTEST_PHRASE = 10;
const LONGEST_PHRASE = 80;
const LONGEST_LINE = 1_000;
const STRINGS = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|`[^`]*`?/g;
/** What is filled in or escaped, and so reads otherwise where the string is quoted. */
const PLACEHOLDER = /[$#]?\{[^{}]*\}|%[-+#\d.]*[a-zA-Z]|\\./;
const MEMBER = /^\s+(?!#|export\b)\S|^func\s*\(/;

/** A name that is unlikely to mean two things. */
export const isDistinctive = (name: string) =>
  name.length >= SHORTEST_DISTINCTIVE &&
  /^[A-Za-z_]/.test(name) &&
  /[a-z\d][A-Z]|[A-Z]{2}[a-z]|[A-Za-z\d][_-]+[A-Za-z\d]/.test(name);

export const isSurer = (a: Suspect, b: Suspect) => ORDER.indexOf(a.going) < ORDER.indexOf(b.going);

/** A phrase, a path and a name that are spelled alike are sought in different ways. */
export const identityOf = ({ going, text }: Suspect) =>
  `${going === 'phrase' || going === 'path' ? going : 'name'} ${text}`;

const isWordChar = (char: string | undefined) => char !== undefined && /[\w\x80-\xff]/.test(char);

/** Where a text stands as a whole, and not as a part of a longer name; -1 if nowhere. */
export function findWhole(text: string, sought: string, from = 0): number {
  const joins = (edge: number, step: number) =>
    isWordChar(text[edge]) &&
    (isWordChar(text[edge + step]) ||
      (text[edge + step] === '-' && isWordChar(text[edge + 2 * step])) ||
      (text[edge + step] === '.' && /\d\d/.test(`${text[edge]}${text[edge + 2 * step]}`)));
  for (let at = text.indexOf(sought, from); at >= 0; at = text.indexOf(sought, at + 1))
    if (!joins(at, -1) && !joins(at + sought.length - 1, 1)) return at;
  return -1;
}

function goingOf(name: string, line: string, isOnlySwap: boolean, inProse: boolean): Going | undefined {
  if (
    !inProse &&
    name.length > 3 &&
    line.includes('--') &&
    [...'"\'`|'].some((quote) => line.includes(`${quote}--${name}`))
  )
    return 'flag';
  if (!isDistinctive(name)) return undefined;
  if (!inProse && keyIn(line) === name) return 'key';
  if (!inProse && ['"', "'"].some((quote) => line.includes(quote + name + quote))) return 'quoted';
  return isOnlySwap ? 'swapped' : 'dropped';
}

/** The part of a string that an edit changed, with enough of its neighbours to be a phrase. */
function phraseAround(piece: string, start: number, end: number): string | undefined {
  const words = Array.from(piece.matchAll(/[\w\x80-\xff]+(?:-\w+)*/g), ({ index, 0: word }) => ({
    start: index,
    end: index + word.length,
  }));
  if (words.length < 2) return undefined;
  let first = Math.max(
    0,
    words.findLastIndex((word) => word.end <= start),
  );
  let last = words.findIndex((word) => word.start >= end);
  if (last < 0) last = words.length - 1;
  const phrase = () => piece.slice(Math.min(start, words[first]!.start), Math.max(end, words[last]!.end)).trim();
  while ((last - first < 2 || phrase().length < SHORTEST_PHRASE) && (first > 0 || last < words.length - 1)) {
    first = Math.max(0, first - 1);
    last = Math.min(words.length - 1, last + 1);
  }
  if (phrase().length > LONGEST_PHRASE) {
    const fitting = words.findLast((word) => word.end - words[first]!.start <= LONGEST_PHRASE);
    return fitting && fitting.start > words[first]!.start ? piece.slice(words[first]!.start, fitting.end) : undefined;
  }
  return phrase().length >= SHORTEST_PHRASE ? phrase() : undefined;
}

/** The phrases that leave a line's strings, where `replacement` takes the line's place. */
function phrasesLeaving(line: string, replacement: string): string[] {
  let [head, tail] = [0, 0];
  const most = Math.min(line.length, replacement.length);
  while (head < most && line[head] === replacement[head]) head++;
  while (head + tail < most && line.at(-1 - tail) === replacement.at(-1 - tail)) tail++;
  return Array.from(line.matchAll(STRINGS)).flatMap(({ index, 0: literal }) => {
    if (literal.length < 2 || literal.at(-1) !== literal[0]) return [];
    return literal
      .slice(1, -1)
      .split(PLACEHOLDER)
      .flatMap((piece) => {
        const at = line.indexOf(piece, index);
        const [start, end] = [Math.max(0, head - at), Math.min(piece.length, line.length - tail - at)];
        return (start <= end && phraseAround(piece, start, end)) || [];
      });
  });
}

/** A part of a string keeps all of it alive. */
const copyOf = (text: string) => Buffer.from(text, 'latin1').toString('latin1');

/** What one removed line loses. `now` is the line that takes its place, or ''. */
function lossesOf(
  old: string,
  now: string,
  addedWords: ReadonlySet<string>,
  inProse: boolean,
): Omit<Suspect, 'line'>[] {
  const nowWords = new Set(wordsIn(now));
  const gone = [...new Set(wordsIn(old))].filter((word) => !nowWords.has(word));
  const isOnlySwap = now !== '' && gone.length === 1;
  const defined = inProse ? undefined : definedIn(old);
  const names = gone.flatMap((text): Omit<Suspect, 'line'> | [] => {
    if (addedWords.has(text)) return [];
    if (text === defined && text.length > 2)
      return { text, going: 'definition', isReplaced: definedIn(now) !== undefined, isMember: MEMBER.test(old) };
    const going = goingOf(text, old, isOnlySwap, inProse);
    const isMember = ['.', '->', '::'].some((joint) => old.includes(joint + text));
    return going ? { text, going, isReplaced: isOnlySwap, isMember } : [];
  });
  const phrases = inProse ? [] : phrasesLeaving(old.trim(), now.trim());
  return [
    ...names,
    ...phrases.map((text) => ({ text, going: 'phrase' as const, isReplaced: now !== '', isMember: false })),
  ];
}

/** What the removed lines had, comments aside, and the added lines lack. */
export function findSuspects({ path, blocks, removed, swaps, before, after }: Patch, addedCode: string): Suspect[] {
  if (removed.length === 0) return [];
  const addedWords = new Set(wordsIn(addedCode));
  const replacements = new Map(swaps.map((swap) => [swap.removed, swap.added]));
  const suspects = new Map<string, Suspect>();
  for (const block of blocks) {
    for (const index of block.removed) {
      const swap = replacements.get(index);
      const [old, now] = [
        before.codeLines[index]!.trimEnd(),
        swap === undefined ? '' : after.codeLines[swap]!.trimEnd(),
      ];
      const line = after.lineNear(swap ?? block.at);
      for (const loss of old.length > LONGEST_LINE ? [] : lossesOf(old, now, addedWords, isProse(path))) {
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
