// What an edit did to a text, once layout is taken away. Texts are bytes held one to a character.

/** A word or an operator. What a formatter adds and drops is neither: brackets, quotes, commas and comment marks. */
const TOKEN = /[\w\x80-\xff]+|[-+=<>!&|%^~?@$]/g;
const NUMBER = /^v?\d/;
const NOTICE = /copyright|\(c\) \d|\xc2\xa9/i;

/** How many more times each token is there than before, under `+TOKEN`, or how many fewer, under `-TOKEN`. */
export type NetEdit = ReadonlyMap<string, number>;

function countInto(counts: Map<string, number>, items: Iterable<string>, step: number): void {
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + step);
}

/** How many more times each line is there than before. */
function netLines(before: string, after: string): Map<string, number> {
  const [old, now] = [before.split('\n'), after.split('\n')];
  let start = 0;
  while (start < old.length && old[start] === now[start]) start++;
  while (old.length > start && now.length > start && old.at(-1) === now.at(-1)) {
    old.pop();
    now.pop();
  }
  const counts = new Map<string, number>();
  countInto(counts, old.slice(start), -1);
  countInto(counts, now.slice(start), 1);
  return counts;
}

/** The years of a copyright notice are words, which a sweep can change. */
const tokensOf = (line: string) =>
  (line.match(TOKEN) ?? []).map((token) => (NUMBER.test(token) && NOTICE.test(line) ? `year ${token}` : token));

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
