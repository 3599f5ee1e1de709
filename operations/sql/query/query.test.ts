import { expect, test } from 'vitest';
import { defineRelation, Frame } from '../../../src/sdk/index.js';
import { withDatabase } from '../duckdb/session.js';
import { ask } from './ask.js';
import { namedTables } from './named-tables.js';
import { foundType, frameOf } from './result.js';
import { UNSTEADY } from './unsteady.js';

const T = Frame.fromRows(
  defineRelation({ id: 't', revision: 1, columns: { s: { type: 'text' }, n: { type: 'int' } }, key: [] }),
  [...'zyab'].map((s) => ({ s, n: s === 'y' ? 5 : 1 })),
);

const open = (work) => withDatabase(2 ** 28, new AbortController().signal, work);

/** As in a run, the query is given only the tables that it seems to name. */
async function rowsOf(query) {
  const { columns, rows } = await open((database) =>
    ask(database, query, namedTables(query).has('t') ? { t: T } : {}, 99),
  );
  return frameOf(foundType(columns, rows), rows).rows();
}

test.each([
  ['FROM a, b x JOIN c ON f(x.d, e) = 1, "F" WHERE g IN (SELECT h, i FROM j) ORDER BY k DESC, l', 'a b c f j'],
  ['FROM (a JOIN (b CROSS JOIN c) USING (d, e)), (SELECT 1, f) g, main.h', 'a b c select main h'],
  ["SELECT a AS b, 'FROM c', $x$ FROM d $x$, E'\\' FROM e' /* /* */ FROM f */ FROM\u00a0g -- , h", 'g'],
  ['FROM a AS select, b JOIN c ON c.where = 1, d SELECT e, f', 'a b c d'],
])('the tables of %s', (query, names) => {
  expect([...namedTables(query)].join(' ')).toBe(names);
});

test.each([
  ['SELECT s FROM t ORDER BY n DESC LIMIT 3;', 'yab'],
  ['\uFEFF-- A note.\r\nSELECT s FROM t\r\nORDER BY n -- Another.\r\n', 'abzy'],
  ['SELECT s FROM t UNION ALL SELECT s FROM t ORDER BY ALL DESC OFFSET 5', 'baa'],
  ['SELECT s FROM x: t ORDER BY rank() OVER (ORDER BY n) DESC FETCH FIRST 2 ROWS ONLY', 'ya'],
  ["(SELECT s FROM 't' ORDER BY s DESC)", 'zyba'],
  ['WITH RECURSIVE r(s) AS (SELECT min(s) FROM t UNION SELECT upper(s) FROM r) FROM r ORDER BY s', 'Aa'],
  [
    'WITH pg_settings AS (SELECT s AS current_date, s AS now FROM t) SELECT current_date AS s FROM pg_settings ORDER BY now',
    'abyz',
  ],
  ["SELECT 'now() random() USING SAMPLE; DROP' AS s", 'now() random() USING SAMPLE; DROP'],
  ['SELECT column_name AS s FROM (DESCRIBE t)', 'sn'],
  ['PIVOT t ON n IN (1, 5) USING count(*) GROUP BY s ORDER BY "5" DESC', 'yabz'],
])('the rows of %j', async (query, letters) => {
  expect((await rowsOf(query)).map(({ s }) => s).join('')).toBe(letters);
});

test('every type and name comes out as one that a relation can hold', async () => {
  const [row] =
    await rowsOf(`SELECT count(*), count(*), 7, sum(n) AS "count(*)_2", 1.50 AS d, 0.1::FLOAT AS f, 1 / 0 AS z,
    (2 ** 60)::HUGEINT + 1 AS h, 'inf'::DOUBLE AS i, DATE '2024-03-01' AS day, TIMESTAMPTZ '2024-03-01 09:30:00+02' AS tz,
    INTERVAL 3 DAYS AS span, list(s) AS l, {a: [1.5]} AS o, true AS b, NULL AS __proto__ FROM t`);
  expect(Object.entries(row)).toEqual(
    Object.entries({
      'count(*)': 4,
      'count(*)_3': 4,
      _7: 7,
      'count(*)_2': 8,
      d: 1.5,
      f: 0.1,
      z: null,
      h: '1152921504606846977',
      i: 'Infinity',
      day: '2024-03-01',
      tz: '2024-03-01 07:30:00+00',
      span: '3 days',
      l: '["z","y","a","b"]',
      o: '{"a":[1.5]}',
      b: true,
      ___proto__: null,
    }),
  );
});

const WORDS = ['current_date', 'current_time', 'current_timestamp', 'localtime', 'localtimestamp'];
const REFUSED = {
  'reads the clock': [
    ...WORDS.map((word) => `SELECT ${word}`),
    'SELECT system.main."NOW"()',
    'SELECT 1 LIMIT year(today())',
    'FROM range(year(current_date))',
    "SELECT age(DATE '2020-01-01')",
    'SELECT ago(INTERVAL 1 DAY)',
    'SELECT [current_date FOR x IN [1]]',
  ],
  'depends on chance': [
    'FROM t ORDER BY random()',
    'WITH u AS (SELECT uuid()) SELECT 1',
    'FROM t USING SAMPLE 1',
    'FROM t TABLESAMPLE 50%',
    "SELECT list_aggregate([1], 'reservoir_quantile', 0.5)",
  ],
  'reads the machine': [
    'SELECT version()',
    "SELECT current_setting('threads')",
    'SELECT current_schema',
    'SHOW TABLES',
  ],
  'is not allowed': ["FROM query('SELECT now()')", "FROM read_csv('none.csv')", 'FROM duckdb_settings()'],
  'there is no table': [
    "FROM 'none.csv'",
    'FROM information_schema.tables',
    'WITH pg_settings AS (FROM pg_settings) FROM pg_settings',
    'FROM (WITH pg_settings AS (SELECT 1) SELECT 1), pg_settings',
  ],
  'only one statement': ['SELECT 1; SELECT 2', 'DROP TABLE t', "COPY t TO 'none.csv'", 'SET threads = 2', 'LOAD json'],
  'it is empty': [' -- Nothing.'],
  'it has a parameter': ['SELECT $1'],
  'syntax error at or near "x" (line 2, column 9, at: x y)': ["SELECT\n'é' frm x y"],
  'column "nope" not found in FROM clause! (line 1, column 13, at: nope FROM t)': ["SELECT 'é', nope FROM t"],
  "convert string 'z' to INT32 when casting from source column s (line 2, column 14,": ["\nSELECT 'é', s::INT FROM t"],
};

test.each(Object.entries(REFUSED))('a mistake says: %s', async (message, queries) => {
  for (const query of queries) await expect(rowsOf(query), query).rejects.toThrow(message);
});

test('the database itself reaches no file, and keeps its settings', () =>
  open(async (database) => {
    await expect(database.rows("FROM read_text('package.json')")).rejects.toThrow('disabled by configuration');
    await expect(database.run('SET enable_external_access = true')).rejects.toThrow('locked');
  }));

test('all that DuckDB calls unsteady is refused, and so is each macro that uses it or a system table', async () => {
  const functions = await open((database) =>
    database.rows(`SELECT function_name, stability <> 'CONSISTENT', coalesce(macro_definition, '')
      FROM duckdb_functions() WHERE function_type IN ('scalar', 'aggregate', 'macro') AND function_name <> 'error'`),
  );
  const reads = (word) => UNSTEADY.has(word) || /^(duckdb_|pragma_|current_)/.test(word);
  const unsteady = functions.filter(([, varies, body]) => varies || body.split(/\W+/).some(reads));
  expect(unsteady.length).toBeGreaterThan(20);
  expect(unsteady.map(([name]) => name).filter((name) => !UNSTEADY.has(name))).toEqual([]);
});
