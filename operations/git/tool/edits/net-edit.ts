// What an edit did to a text, once layout is taken away. Texts are bytes held one to a character.

/** A word or an operator. What a formatter adds and drops is neither: brackets, quotes, commas and comment marks. */
const TOKEN = /[\w\x80-\xff]+|[-+=<>!&|%^~?@$]/g;
const NUMBER = /^v?\d/;
const NOTICE = /copyright|\(c\) \d|\xc2\xa9/i;
/** In characters. */
const BLOCK = 512;
const NEARBY = 8_192;

/** How many more times each token is there than before, under `+TOKEN`, or how many fewer, under `-TOKEN`. */
export type NetEdit = ReadonlyMap<string, number>;

function countInto(counts: Map<string, number>, items: Iterable<string>, step: number): void {
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + step);
}

/** Whole lines from `start` on, of at least `length` characters unless the text ends first. */
function linesAt(text: string, start: number, length: number): string {
  const end = text.indexOf('\n', start + length);
  return end === -1 ? text.slice(start) : text.slice(start, end + 1);
}

/**
 * How many more times each line is there than before. Most of a file stays as it was, so each block of the old text
 * that the new one has nearby is passed over in both, which changes no count.
 */
function netLines(before: string, after: string): Map<string, number> {
  const counts = new Map<string, number>();
  let done = 0;
  for (let start = 0; start < before.length; ) {
    const block = linesAt(before, start, BLOCK);
    start += block.length;
    const offset = after.slice(done, done + NEARBY).indexOf(block);
    if (offset === -1 || !block.endsWith('\n') || (offset > 0 && after[done + offset - 1] !== '\n')) {
      countInto(counts, block.split('\n'), -1);
      continue;
    }
    if (offset > 0) countInto(counts, after.slice(done, done + offset).split('\n'), 1);
    done += offset + block.length;
  }
  countInto(counts, after.slice(done).split('\n'), 1);
  return counts;
}

/** The years of a copyright notice are words, which a sweep can change. */
function tokensOf(line: string): string[] {
  const tokens = line.match(TOKEN) ?? [];
  return NOTICE.test(line) ? tokens.map((token) => (NUMBER.test(token) ? `year ${token}` : token)) : tokens;
}

/** Empty if the text was only indented, wrapped, quoted or sorted anew. */
export function netEdit(before: string, after: string): NetEdit {
  const tokens = new Map<string, number>();
  for (const [line, count] of netLines(before, after)) if (count !== 0) countInto(tokens, tokensOf(line), count);
  const net = new Map<string, number>();
  for (const [token, count] of tokens) if (count !== 0) net.set(`${count > 0 ? '+' : '-'}${token}`, Math.abs(count));
  return net;
}

/** A version or a limit that changes in many files at once will do so again, so it is no sign of a sweep. */
export const isNumber = (signedToken: string) => NUMBER.test(signedToken.slice(1));
