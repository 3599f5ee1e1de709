// How alike two pieces of code are, by the pairs of neighbouring words that they share.

export type Phrases = ReadonlySet<string>;

/** Comments are left out, or a licence at the top would make all short files alike. */
const COMMENT = /^\s*(\/\/|\/\*|\*|#(\s|$))/;

export function phrasesIn(text: string): Phrases {
  const code = text.split('\n').filter((line) => !COMMENT.test(line));
  const words =
    code
      .join(' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}_]+/gu) ?? [];
  return new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`));
}

/** Whether they share at least so many phrases. */
export function share(a: Phrases, b: Phrases, least: number): boolean {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  let spare = fewer.size - least;
  for (const phrase of fewer) {
    if (spare < 0) break;
    if (!more.has(phrase)) spare--;
  }
  return spare >= 0;
}
