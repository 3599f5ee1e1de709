const COMMENT_RUN = /^[ \t]*#[^\n]*\n(?:[ \t\r]*(?:#[^\n]*)?\n)*/gm;
const MOST_LINES = 200;
const TRIPLE_QUOTE = /"""|'''/;

/**
 * At each line of a run of comments the grammar reads ahead to the run's end, so a long run is blanked. What looks like
 * a comment may lie in a string, so a line that could end one stays.
 */
export function withoutLongCommentRuns(text: string): string {
  return text.replace(COMMENT_RUN, (run) => {
    const lines = run.split('\n');
    if (lines.length <= MOST_LINES) return run;
    return lines.map((line) => (TRIPLE_QUOTE.test(line) ? line : ' '.repeat(line.length))).join('\n');
  });
}
