import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { runWorkload } from '../../lib/index.js';
import { TABLES } from '../../operations/sql/tables.js';
import { blocksOf, readPage } from '../support/manual.js';
import { adit, folder, git, ROOT, repository, writeFiles } from '../support/rig.js';

const version = (n) => `import './util.js';\nexport function app(a) {\n  return a ? ${n} : 0;\n}\n`;
const HISTORY = [
  { date: '2020-01-01', write: { 'old.js': version(0), 'util.js': 'export const u = (a) => a && 1;\n' } },
  { date: '2020-01-02', rename: { 'old.js': 'app.js' }, write: { 'a.css': 'a {}\n', 'b.css': 'a {}\n' } },
  ...Array.from({ length: 20 }, (_, n) => ({
    date: `2022-01-${10 + n}`,
    author: `Person${'abcd'[n % 4]} <p${n % 4}@example.com>`,
    message: n < 2 ? 'Fix the sum' : 'Work',
    write: { 'app.js': version(n + 1), ...(n % 2 && { 'app.test.js': `test(${n});\n`, 'guide.md': `Step ${n}\n` }) },
  })),
];

let repo;
let store;
beforeAll(async () => {
  [repo, store] = [(await repository(HISTORY)).path, folder()];
});

const ask = (query, options = {}) => runWorkload('sql', { repo, store, parameters: { query }, ...options });
const rowsOf = async (query) => (await ask(query)).outputs.rows.rows();

test("the manual's ten queries all find something, and it names every column", async () => {
  const queries = blocksOf('docs/reference/sql.md').filter(({ kind }) => kind === 'sql');
  const answers = [];
  for (const { text } of queries) answers.push(await rowsOf(text));
  expect(answers.map(({ length }) => length > 0)).toEqual(Array(10).fill(true));
  expect(queries[0].text.trim()).not.toContain('\n');
  expect(answers[0]).toEqual([
    { path: 'app.js', fixes: 2 },
    { path: 'app.test.js', fixes: 1 },
    { path: 'guide.md', fixes: 1 },
  ]);
  for (const { columns } of Object.values(TABLES))
    expect(readPage('docs/reference/sql.md')).toContain(`\`${Object.keys(columns).join('`, `')}\``);
});

test('commits and lines are those that git counts', async () => {
  const numstat = git(repo, 'log --no-merges -M --numstat --format=').split('\n').filter(Boolean);
  const sum = (at) => numstat.reduce((total, line) => total + Number(line.split('\t')[at]), 0);
  expect(
    await rowsOf('SELECT (SELECT count(*) FROM commits) c, count(*) n, sum(added) a, sum(deleted) d FROM changes'),
  ).toEqual([{ c: Number(git(repo, 'rev-list --no-merges --count HEAD')), n: numstat.length, a: sum(0), d: sum(1) }]);
});

test('only the tables that a query names are mined', async () => {
  const nodesOf = async (query) => (await ask(query)).run.nodes.map(({ id }) => id);
  expect(await nodesOf(undefined)).toEqual(['columns', 'sql']);
  expect(await nodesOf("SELECT 'FROM files' AS commits -- FROM pairs")).toEqual(['sql']);
  const nodes = await nodesOf('SELECT count(*) AS functions FROM files');
  expect(nodes.filter((id) => id.endsWith('_table'))).toEqual(['files_table']);
  expect(nodes).not.toContain('log');
});

test('a run is the same warm or cold and in any time zone, and its export replays', async () => {
  const query = `SELECT author, list(subject), sum(sqrt(position)), max(time)::TIMESTAMPTZ, dayname(min(time)::TIMESTAMPTZ)
    FROM commits GROUP BY author ORDER BY count(*) DESC`;
  const [own, out] = [folder(), join(folder(), 'run')];
  const run = (env, ...more) => adit(['sql', query, '--format', 'json', '--store', own, ...more], { cwd: repo, env });
  const cold = await run({ TZ: 'UTC' }, '--out', out);
  expect(JSON.parse(cold.stdout).outputs.rows[0].author).toBe('Persona');
  const [warm, elsewhere, replay] = await Promise.all([
    run({}),
    run({ TZ: 'Pacific/Auckland', LC_ALL: 'th_TH.UTF-8' }, '--no-cache'),
    adit(['runs', 'verify', out, '--replay', '--store', own], { cwd: repo }),
  ]);
  expect([warm.stdout, elsewhere.stdout]).toEqual([cold.stdout, cold.stdout]);
  expect(replay).toMatchObject({ status: 0, stdout: expect.stringContaining('a recount gives the same') });
});

test('a query that takes too long has no answer', async () => {
  const { run } = await ask('SELECT sum(range) FROM range(1000000000000000)', { limits: { 'sql.max_time_ms': 500 } });
  expect(run.nodes.at(-1).refusal.reason).toBe('TIME_LIMIT');
});

test("the manual's workload runs, and a node can read a query's rows only if their columns are stated", async () => {
  const manual = parse(blocksOf('docs/reference/sql.md').find(({ kind }) => kind === 'yaml').text);
  manual.nodes.some = {
    operation: 'filter@1',
    inputs: { rows: 'sql.rows' },
    with: { where: [{ column: 'role', is: 'not_equal', value: 'test' }] },
  };
  manual.outputs.some = 'some.rows';
  const run = () => {
    const text = JSON.stringify({ schema: 'adit.workload.v1', id: 'mine', revision: 1, summary: 'Mine.', ...manual });
    const catalog = writeFiles(folder(), { 'workloads/mine.yaml': text });
    return runWorkload('mine', { repo, store, catalog, unqualified: true });
  };
  expect((await run()).outputs.some.rows()).toEqual([
    { role: 'source', copies: 1 },
    { role: 'docs', copies: 0 },
  ]);
  manual.nodes.sql.with.columns = undefined;
  await expect(run()).rejects.toThrow('the columns of sql.rows are known only once it has run');
});

test("a table and a report keep the query's order and its names, and a year has no comma", async () => {
  const query = `SELECT year(time) AS "$year", count(*) FROM commits GROUP BY 1 ORDER BY 1 DESC`;
  const options = { cwd: repo, env: { ADIT_STORE: store } };
  expect((await adit(['sql', query], options)).stdout).toMatch(/\$year +count\(\*\)\n +2022 +20\n +2020 +2\n/);
  const page = join(folder(), 'report.html');
  expect(await adit(['report', 'last', '-o', page], options)).toMatchObject({ status: 0 });
  expect(readFileSync(page, 'utf8')).toContain('[2022,2020]');
});

test('any name of a column can be written as Parquet', async () => {
  const result = await adit(['sql', `SELECT 'x' AS "*", 'y' AS "^a$", 1.5, count(*)`, '--format', 'parquet']);
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(/^PAR1/) });
});

test('the version that the tool names is the one that is installed', async () => {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const [{ version }] = (await ask('SELECT 1')).run.capabilities.tools;
  expect(dependencies['@duckdb/node-api']).toMatch(new RegExp(`^${version}-r\\.\\d+$`));
});
