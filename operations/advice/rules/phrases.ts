// The words that an edit takes out of a string.
import { commonEnds } from '../text/line-diff.js';

const SHORTEST = 10;
const LONGEST = 80;
const FEWEST_WORDS = 3;
const STRINGS = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?|`[^`]*`?/g;
const WORDS = /[\w\x80-\xff]+(?:-\w+)*/g;
/** What is filled in or escaped, and so reads otherwise where the string is quoted. */
const PLACEHOLDER = /[$#]?\{[^{}]*\}|[$#]\{.*|%[-+#\d.]*[a-zA-Z]|\\./;

/** The changed part of a text, from `start` to `end`, with enough of its neighbours to be a phrase. */
function phraseAround(text: string, start: number, end: number): string | undefined {
  const words = Array.from(text.matchAll(WORDS), ({ index, 0: word }) => ({ start: index, end: index + word.length }));
  if (words.length < 2) return undefined;
  const wordBefore = words.findLastIndex((word) => word.end <= start);
  const wordAfter = words.findIndex((word) => word.start >= end);
  let [first, last] = [Math.max(0, wordBefore), wordAfter < 0 ? words.length - 1 : wordAfter];
  const phrase = () => text.slice(Math.min(start, words[first]!.start), Math.max(end, words[last]!.end)).trim();
  const isTooShort = () => last - first + 1 < FEWEST_WORDS || phrase().length < SHORTEST;
  while (isTooShort() && (first > 0 || last < words.length - 1)) {
    first = Math.max(0, first - 1);
    last = Math.min(words.length - 1, last + 1);
  }
  if (phrase().length <= LONGEST) return phrase().length >= SHORTEST ? phrase() : undefined;
  const from = words[first]!.start;
  const lastFitting = words.findLast((word) => word.end - from <= LONGEST);
  return lastFitting && lastFitting.start > from ? text.slice(from, lastFitting.end) : undefined;
}

/** The phrases that leave a line's strings, where `replacement` takes the line's place. */
export function phrasesLeaving(line: string, replacement: string): string[] {
  const [head, tail] = commonEnds(line, replacement, (a, b) => a === b);
  const closed = Array.from(line.matchAll(STRINGS)).filter(
    ([literal]) => literal.length > 1 && literal.at(-1) === literal[0],
  );
  return closed.flatMap(({ index, 0: literal }) => {
    const pieces = literal.slice(1, -1).split(PLACEHOLDER);
    return pieces.flatMap((piece) => {
      const at = line.indexOf(piece, index);
      const [start, end] = [Math.max(0, head - at), Math.min(piece.length, line.length - tail - at)];
      return start > end ? [] : (phraseAround(piece, start, end) ?? []);
    });
  });
}
