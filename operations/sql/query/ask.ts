import type { Frame } from '../../../src/sdk/index.js';
import { type Database, SqlError } from '../database.js';
import { quoted } from '../sql-types.js';
import { mistake } from './mistake.js';
import { parse } from './parse.js';
import { statementFor } from './statement.js';
import { is, tokensOf } from './tokens.js';
import { BEHIND_WORDS, objectionTo, UNSTEADY } from './unsteady.js';
import { type Syntax, vet } from './vet.js';

const HIDE_WORDS = Object.keys(BEHIND_WORDS)
  .map((name) => `CREATE TEMP MACRO ${quoted(name)}(no_call_fits) AS NULL`)
  .join(';');

/** DuckDB's error as a mistake in the query, which starts at `offset` in the statement that failed. */
function explain(error: unknown, query: string, offset = 0): never {
  if (!(error instanceof SqlError)) throw error;
  const [, hidden] = /(\w+)\(no_call_fits\)/.exec(error.message) ?? [];
  const reading = UNSTEADY.get(hidden ?? '');
  if (reading) {
    const word = BEHIND_WORDS[hidden!]!;
    const token = tokensOf(query).find((it) => is(it, word));
    throw mistake(
      query,
      objectionTo(word, reading),
      token && Buffer.byteLength(query.slice(0, token.start)),
      reading.hint,
    );
  }
  const [cause, ...more] = error.message
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const position = error.position === undefined ? undefined : error.position - offset;
  throw mistake(query, cause!, position, more.filter(Boolean).join('\n') || undefined);
}

/** DESCRIBE and SUMMARIZE list columns in their own order. */
function isOrdered({ modifiers = [], from_table }: Syntax): boolean {
  return modifiers.some(({ type }) => type === 'ORDER_MODIFIER') || from_table?.type === 'SHOW_REF';
}

/** Checks a query, and runs it on these tables. */
export async function ask(
  database: Database,
  query: string,
  tables: Readonly<Record<string, Frame>>,
  mostRows: number,
) {
  const tree = await parse(database, query);
  vet(query, tree, Object.keys(tables));
  await database.run(HIDE_WORDS);
  for (const [name, rows] of Object.entries(tables)) await database.load(name, rows);

  const columns = await database.describe(query).catch((error) => explain(error, query));
  const { text, offset } = statementFor(query, columns, mostRows);
  const rows = await database.rows(text).catch((error) => explain(error, query, offset));
  return { columns, rows, isOrdered: isOrdered(tree) };
}
