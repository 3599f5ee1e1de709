// How alike two texts are. They are bytes held one to a character, since only equality counts.

/** Words that two unrelated files of code are likely to share. */
const COMMON_WORDS = new Set(
  (
    'and are break case catch class const continue def default else export extends false final for from fun func ' +
    'function import int let new nil none not null package private protected public return self static string the ' +
    'this throw true try type use val var void while with'
  ).split(' '),
);

/** What a text is made of: each of its lines, with the bytes that lines like it take up. */
export function linesOf(text: string): Map<string, number> {
  const bytes = new Map<string, number>();
  for (const written of text.split('\n')) {
    const line = written.trim();
    if (line !== '') bytes.set(line, (bytes.get(line) ?? 0) + line.length);
  }
  return bytes;
}

const totalOf = (lines: ReadonlyMap<string, number>) => [...lines.values()].reduce((sum, bytes) => sum + bytes, 0);

/** The share of each text that the other holds too, from 0 to 1. */
export function sharedLines(a: ReadonlyMap<string, number>, b: ReadonlyMap<string, number>) {
  let shared = 0;
  for (const [line, bytes] of a) shared += Math.min(bytes, b.get(line) ?? 0);
  return { ofA: shared / (totalOf(a) || 1), ofB: shared / (totalOf(b) || 1) };
}

/** The words in a text's names, so that `readFile` and `read_file` have the same. */
export function wordsOf(text: string): Set<string> {
  const written = new Set(text.match(/[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])/g));
  return new Set(
    Array.from(written, (word) => word.toLowerCase()).filter((word) => word.length > 2 && !COMMON_WORDS.has(word)),
  );
}

/** The share of the smaller vocabulary that is in the other, from 0 to 1. */
export function sharedWords(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((word) => b.has(word)).length / (Math.min(a.size, b.size) || 1);
}

/** A file's name less its extension. `read-file.js` and `read_file.py` have one stem. */
export const stemOf = (path: string) =>
  path
    .slice(path.lastIndexOf('/') + 1)
    .replace(/(?<=.)\.[^.]*$/, '')
    .toLowerCase()
    .replace(/[-_]/g, '');
