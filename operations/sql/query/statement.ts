// Makes the statement that runs: the query with its ties settled, inside one that converts its columns.
import type { ResultColumn } from '../database.js';
import { closes, is, opens, type Token, tokensOf } from './tokens.js';

/** Where the query's own ORDER BY ends, unless it has none or already sorts by all. */
function endOfOrder(tokens: readonly Token[]): number | undefined {
  let depth = 0;
  let isInOrder = false;
  for (const [at, token] of tokens.entries()) {
    depth += Number(opens(token)) - Number(closes(token));
    if (depth > 0 || is(tokens[at - 1], '.')) continue;
    if (is(token, 'order') && is(tokens[at + 1], 'by')) isInOrder = !is(tokens[at + 2], 'all');
    if (isInOrder && is(token, 'limit', 'offset', 'fetch')) return tokens[at - 1]!.end;
  }
  return isInOrder ? tokens.at(-1)!.end : undefined;
}

/** Whole numbers go as text, which is exact at any size. */
const CONVERSIONS: Record<ResultColumn['kind'], (column: string) => string> = {
  bool: (column) => column,
  whole: (column) => `${column}::VARCHAR`,
  fraction: (column) => `${column}::DOUBLE`,
  single: (column) => `${column}::VARCHAR::DOUBLE`,
  nested: (column) => `to_json(${column})::VARCHAR`,
  other: (column) => `${column}::VARCHAR`,
};

/** `offset` is where the query starts in the statement. */
export function statementFor(query: string, columns: readonly ResultColumn[], mostRows: number) {
  const tokens = tokensOf(query).filter((token) => !is(token, ';'));
  const [start, end] = [tokens[0]!.start, tokens.at(-1)!.end];
  const cut = endOfOrder(tokens);
  const ties = cut === undefined ? '' : columns.map((_, at) => `, ${at + 1}`).join('');
  const settled = query.slice(start, cut ?? end) + ties + query.slice(cut ?? end, end);
  const head = `SELECT ${columns.map(({ kind }, at) => CONVERSIONS[kind](`#${at + 1}`)).join(', ')} FROM (`;
  return {
    text: `${head}${settled}) LIMIT ${mostRows}`,
    offset: head.length - Buffer.byteLength(query.slice(0, start)),
  };
}
