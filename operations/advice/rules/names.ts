const SHORTEST_DISTINCTIVE = 8;

/** A name that is unlikely to mean two things. */
export const isDistinctive = (name: string) =>
  name.length >= SHORTEST_DISTINCTIVE &&
  /^[A-Za-z_]/.test(name) &&
  /[a-z\d][A-Z]|[A-Z]{2}[a-z]|[A-Za-z\d][_-]+[A-Za-z\d]/.test(name);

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

/** The run of characters that ends at `end`, each of which passes the test, up to a length of `most`. */
export function runBefore(text: string, end: number, most: number, isPart: (char: string) => boolean): string {
  let start = end;
  while (start > Math.max(0, end - most) && isPart(text[start - 1]!)) start--;
  return text.slice(start, end);
}
