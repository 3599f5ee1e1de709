// Text is compared by keys: 32-bit hashes of its words, of pairs of neighbouring words, and of whole lines. A key leaves
// out letter case, `_` and `-`, so that `maxCount` in code meets `--max-count` in a manual.

export const [WORD, PAIR, LINE] = [0, 1, 2];
export const kindOf = (key: number) => key & 3;

const SHORTEST_WORD = 3;
const FEWEST_WORDS_IN_LINE = 3;
/** The rest of a longer line is data, or minified. */
const MOST_WORDS_IN_LINE = 200;

const [NEWLINE, HYPHEN, DOT, UNDERSCORE, LETTER_V] = [10, 45, 46, 95, 118];
const isDigit = (code: number) => code >= 48 && code <= 57;

/** For each byte of a word, itself in lower case; otherwise 0. `trim` takes 0xa0 for a space, so it must be none. */
const FOLDED = Uint8Array.from({ length: 256 }, (_, code) => {
  const char = String.fromCharCode(code);
  if (code >= 0x80) return code === 0xa0 ? 0 : code;
  return /\w/.test(char) ? char.toLowerCase().charCodeAt(0) : 0;
});

function mix(a: number, b: number): number {
  const product = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  const folded = Math.imul(product ^ (product >>> 15), 0xc2b2ae35);
  return folded ^ (folded >>> 16);
}

const keyOf = (kind: number, hash: number) => (mix(hash, kind + 1) & ~3) | kind;

/** Where the word that starts at `start` ends. A hyphen joins two words, and a dot two numbers. */
function endOfWord(text: string, start: number): number {
  let end = start + 1;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (FOLDED[code] !== 0) continue;
    if (end + 1 === text.length) break;
    const next = text.charCodeAt(end + 1);
    const joins =
      code === HYPHEN ? FOLDED[next] !== 0 : code === DOT && isDigit(next) && isDigit(text.charCodeAt(end - 1));
    if (!joins) break;
  }
  return end;
}

function hashOfWord(text: string, start: number, end: number): number {
  const isVersion = end - start > 1 && text.charCodeAt(start) === LETTER_V && isDigit(text.charCodeAt(start + 1));
  let hash = 0x1505;
  for (let at = isVersion ? start + 1 : start; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code !== HYPHEN && code !== UNDERSCORE) hash = Math.imul(hash ^ (FOLDED[code] || code), 0x01000193);
  }
  return hash;
}

/** Visits each key of a text that has one byte a character, with where it stands. No key spans two lines. */
export function forEachKey(text: string, visit: (key: number, start: number, end: number) => void): void {
  let words = 0;
  let lineHash = 0;
  let lineStart = 0;
  let lastHash = 0;
  let lastStart = 0;
  let lastEnd = 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : NEWLINE;
    if (code === NEWLINE) {
      if (words >= FEWEST_WORDS_IN_LINE) visit(keyOf(LINE, lineHash), lineStart, lastEnd);
      words = 0;
      lineHash = 0;
    } else if (FOLDED[code] !== 0 && words < MOST_WORDS_IN_LINE) {
      const end = endOfWord(text, at);
      const hash = hashOfWord(text, at, end);
      if (end - at >= SHORTEST_WORD) visit(keyOf(WORD, hash), at, end);
      if (words++ === 0) lineStart = at;
      else visit(keyOf(PAIR, mix(lastHash, hash)), lastStart, end);
      lineHash = mix(lineHash, hash);
      lastHash = hash;
      lastStart = at;
      lastEnd = end;
      at = end - 1;
    }
  }
}

/** The distinct keys of one kind, in the order of the text. */
export function keysOf(text: string, kind: number): number[] {
  const keys = new Set<number>();
  forEachKey(text, (key) => void (kindOf(key) === kind && keys.add(key)));
  return [...keys];
}

/** Adds `step` to a count for each time that its key stands in the text. */
export function countKeys(text: string, counts = new Map<number, number>(), step = 1): Map<number, number> {
  forEachKey(text, (key) => void counts.set(key, (counts.get(key) ?? 0) + step));
  return counts;
}

/** A string as texts have it: in UTF-8, one byte a character. */
export const asBytes = (text: string) => Buffer.from(text).toString('latin1');
export const fromBytes = (bytes: string) => Buffer.from(bytes, 'latin1').toString();
