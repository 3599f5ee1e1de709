/** A long string, URL or comment makes a long line in code that people wrote. One that the text cuts off counts too. */
const NOT_CODE =
  /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`(?:[^`\\\n]|\\.)*`?|url\([^)\n]*|\/\*.*?(?:\*\/|$)|(?<=^|\s)\/\/.*/gm;

const LEAST_CHARACTERS = 500;
const LEAST_MEAN_LINE = 200;
/** A table of numbers on one line has no statements. */
const MOST_CHARACTERS_TO_A_STATEMENT = 100;

/** Whether JavaScript or CSS has its statements packed into very long lines. */
export function isMinified(text: string): boolean {
  const lines = text.trim().split(/\r\n?|\n/).length;
  const least = Math.max(LEAST_CHARACTERS, LEAST_MEAN_LINE * lines);
  if (text.length < least) return false;
  const code = text.replace(NOT_CODE, '');
  const statements = code.match(/[;{}]/g)?.length ?? 0;
  return code.length >= least && statements * MOST_CHARACTERS_TO_A_STATEMENT >= code.length;
}
