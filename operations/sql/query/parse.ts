import type { Database } from '../database.js';
import { mistake } from './mistake.js';
import { is, tokensOf } from './tokens.js';
import type { Syntax } from './vet.js';

interface Parsed {
  readonly error_type?: string;
  readonly error_message?: string;
  /** In characters. */
  readonly position?: string;
  readonly statements?: readonly { readonly node: Syntax; readonly named_param_map?: readonly unknown[] }[];
}

/** The syntax tree of a query. DuckDB gives one only for a statement that reads. */
export async function parse(database: Database, query: string): Promise<Syntax> {
  const [[text]] = (await database.rows('SELECT json_serialize_sql($1::VARCHAR)', [query])) as [[string]];
  const { error_type, error_message, position, statements }: Parsed = JSON.parse(text);
  if (error_type === 'not implemented') {
    const pivots = tokensOf(query).some((token) => is(token, 'pivot'));
    const hint = pivots
      ? "List the values of a PIVOT, as in ON role IN ('source', 'test')."
      : 'Start it with SELECT, FROM or WITH.';
    throw mistake(query, 'only one statement is allowed, which only reads', undefined, hint);
  }
  if (!statements) {
    const before = position === undefined ? undefined : [...query].slice(0, Number(position)).join('');
    throw mistake(query, error_message!, before === undefined ? undefined : Buffer.byteLength(before));
  }
  if (statements.length === 0) throw mistake(query, 'it is empty', undefined, '`adit sql` alone lists the tables.');
  if (statements.length > 1)
    throw mistake(query, 'only one statement is allowed', undefined, 'Join the steps with WITH, or with UNION ALL.');
  if (statements[0]!.named_param_map?.length)
    throw mistake(query, 'it has a parameter, such as $1 or ?', undefined, 'Write the value itself.');
  return statements[0]!.node;
}
