const LONG_LINE = /^.{1000,}/gm;
const STRING = /"[^"]*"/g;
/** In characters read. One line of 30,000 characters of code fits, and takes a second or two. */
const MOST_COST = 1e9;

/**
 * At each token the grammar reads its line again from the start, so a line costs its code times its length. A long
 * line that the file cannot afford is blanked, but for a stray backtick, which shows as a syntax error.
 */
export function withoutCostlyLines(text: string): string {
  let left = MOST_COST;
  return text.replace(LONG_LINE, (line) => {
    const cost = line.replace(STRING, '"').length * line.length;
    if (cost > left) return '`'.padEnd(line.length);
    left -= cost;
    return line;
  });
}
