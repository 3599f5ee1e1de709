import { closes, is, opens, tokensOf } from './tokens.js';

const BEFORE_TABLES = ['from', 'join', 'table', 'describe', 'desc', 'summarize', 'show', 'pivot', 'unpivot'];
const BEFORE_VALUES = ['select', 'where', 'group', 'having', 'qualify', 'window', 'order', 'limit', 'values'];

/**
 * The names that stand where a table can, so not the column in `count(*) AS commits`. It may give one too many, which
 * only costs time.
 */
export function namedTables(query: string): Set<string> {
  const tokens = tokensOf(query);
  const names = new Set<string>();
  // For each open bracket: whether a comma in it leads to a table.
  const inFrom = [false];
  let isTableNext = false;
  for (const [at, token] of tokens.entries()) {
    const isMember = is(tokens[at - 1], '.', 'as');
    const isKeyword = (words: string[]) => !isMember && is(token, ...words);
    if (isTableNext && token.kind !== 'sign') names.add(token.text);

    if (opens(token)) inFrom.push(isTableNext);
    else if (closes(token) && inFrom.length > 1) inFrom.pop();
    else if (isKeyword(['from', 'join'])) inFrom[inFrom.length - 1] = true;
    else if (isKeyword(BEFORE_VALUES)) inFrom[inFrom.length - 1] = false;

    // The table is still to come in `(t JOIN u)`, `main.t` and `alias: t`.
    const goesOn = opens(token) || is(token, '.', ':', 'only') || is(tokens[at + 1], '.', ':');
    isTableNext = isKeyword(BEFORE_TABLES) || (is(token, ',') && inFrom.at(-1)!) || (isTableNext && goesOn);
  }
  return names;
}
