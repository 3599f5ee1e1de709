import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, clone, edit, folder, repository, snapshot, writeFiles } from '../support/rig.js';

const workload = (id, count, more = '') => `schema: adit.workload.v1
id: ${id}
revision: 1
summary: The first files.
include: [files]
nodes:
  sorted: { operation: order@1, inputs: { rows: roles.roles }, with: { by: [{ column: path }] } }
  few: { operation: limit@1, inputs: { rows: sorted.rows }, with: { count: ${count} } }
outputs: { files: few.rows }
${more}`;
const scenario = (...paths) =>
  `summary: The first.\nfixture: { commits: [{ write: [a, b, c] }] }\nexpect: { outputs: { files: [${paths.map((path) => `{ path: ${path} }`)}] } }\n`;
const [FILE, SCENARIO] = ['.adit/workloads/first.yaml', '.adit/scenarios/first/basic.yaml'];

async function project(files = { [FILE]: workload('first', 1), [SCENARIO]: scenario('a') }) {
  const [repo, store] = [writeFiles(clone((await repository([{ write: ['x', 'y', 'z'] }])).path), files), folder()];
  const run = (...args) => adit([...args, '--store', store], { cwd: repo });
  const json = async (...args) => {
    const { stdout, stderr } = await run(...args, '--format', 'json');
    expect(stdout, stderr).not.toBe('');
    return JSON.parse(stdout);
  };
  async function approve(message) {
    for (const args of [['add'], ['test', '--staged'], ['commit', '-m', message]]) {
      const { status, stderr } = await run('workloads', ...args);
      expect(status, stderr).toBe(0);
    }
  }
  const paths = async (...flags) => (await json('first', ...flags)).outputs.files.map(({ path }) => path);
  return { repo, store, run, json, approve, paths };
}

test('an approved workload keeps running while its next version is edited, broken or deleted', async () => {
  const { repo, store, run, json, approve, paths } = await project();
  await approve('First');
  expect([await paths(), (await run('first')).stderr]).toEqual([['x'], '']);

  writeFiles(repo, { [FILE]: workload('first', 2), [SCENARIO]: scenario('a', 'b') });
  expect(await paths()).toEqual(['x']);
  expect((await run('first')).stderr).toContain('first as approved in WORKLOAD@1');
  expect((await run('first', '--working')).stderr).toContain('not qualified');
  await run('workloads', 'test', 'first');
  expect([await paths('--working'), await paths()]).toEqual([['x', 'y'], ['x']]);
  const rowsOf = async (options) => (await runWorkload('first', { repo, store, ...options })).outputs.files.length;
  expect([await rowsOf({}), await rowsOf({ working: true })]).toEqual([1, 2]);

  writeFiles(repo, { [FILE]: 'nodes: [' });
  expect(await paths()).toEqual(['x']);
  expect((await run('workloads', 'add')).stderr).toContain('first.yaml:1');
  rmSync(join(repo, '.adit'), { recursive: true });
  await run('runs', 'gc', '--keep', '0', '--grace', '0');
  expect((await json('first')).qualification).toBe('qualified');
  expect((await run('runs', 'verify', 'last', '--replay')).status).toBe(0);

  await approve('Remove it');
  expect((await run('first')).status).toBe(1);
  expect((await json('workloads', 'log')).commits).toMatchObject([
    { name: 'WORKLOAD@2', changes: [{ id: 'first', change: 'deleted' }] },
    { name: 'WORKLOAD@1', parent: null, message: 'First' },
  ]);
});

test('commit needs a passing test of just the staged bytes, and never reads the files on disk', async () => {
  const { repo, run, paths } = await project();
  const commit = async () => (await run('workloads', 'commit', '-m', 'Try')).stderr;
  expect(await commit()).toContain('nothing is staged');
  await run('workloads', 'test', 'first');
  await run('workloads', 'add');
  expect(await commit()).toContain('has not been tested as it is staged');
  await run('workloads', 'test', '--staged');
  writeFiles(repo, { [FILE]: workload('first', 2) });
  await run('workloads', 'add');
  expect(await commit()).toContain('has not been tested as it is staged');
  expect((await run('workloads', 'test', '--staged', 'first')).status).toBe(2);
  expect(await commit()).toContain('its staged test was DIFFERENT');

  writeFiles(repo, { [SCENARIO]: scenario('a', 'b') });
  await run('workloads', 'add');
  writeFiles(repo, { [FILE]: 'broken: [' });
  expect((await run('workloads', 'test', '--staged')).status).toBe(0);
  const both = await Promise.all([commit(), commit()]);
  expect(both.sort()).toEqual(['', expect.stringContaining('nothing is staged')]);
  expect(await paths()).toEqual(['x', 'y']);
});

test('status and diff say what differs and write nothing, and one that was never committed runs once it is tested', async () => {
  const { repo, store, run, json, approve } = await project();
  await approve('First');
  writeFiles(repo, { [FILE]: workload('first', 2) });
  await run('workloads', 'add');
  writeFiles(repo, {
    '.adit/workloads/second.yaml': workload('second', 1),
    '.adit/scenarios/second/basic.yaml': scenario('a'),
  });
  const before = snapshot(store);
  expect(await json('workloads', 'status')).toMatchObject({
    head: 'WORKLOAD@1',
    changes: [
      { id: 'first', change: 'modified', staged: true },
      { id: 'second', change: 'inserted', staged: false },
    ],
  });
  expect((await run('workloads', 'diff', '--staged')).stdout).toMatch(/^-.*count: 1.*\n\+.*count: 2/m);
  expect((await json('workloads', 'diff')).changes).toEqual([{ kind: 'workload', id: 'second', change: 'inserted' }]);
  expect((await run('workloads', 'log', '-p')).stdout).toMatch(/WORKLOAD@1 First\n--- a\/scenarios.*\+id: first/s);
  expect(snapshot(store)).toEqual(before);

  expect((await run('second')).stderr).toContain('not qualified');
  await run('workloads', 'test', 'second');
  expect((await run('second')).status).toBe(0);
});

test('when an operation changes under an approved workload, its scenarios decide again', async () => {
  const operation = (value) => `import { defineOperation, defineRelation } from 'adit-miner/sdk';
    const ROWS = defineRelation({ id: 'mine.rows', revision: 1, columns: { path: { type: 'text' } }, key: [] });
    export default defineOperation({ id: 'constant', revision: 1, summary: 'One row.', family: 'relational', kind: 'select',
      execution: 'pure_projection', inputs: {}, outputs: { rows: ROWS }, parameters: {}, run: () => ({ outputs: { rows: [{ path: ${value} }] } }) });`;
  const { repo, run } = await project({
    'ops.ts': operation("'a'"),
    [FILE]:
      '{ schema: adit.workload.v1, id: first, revision: 1, summary: One., nodes: { one: { operation: constant@1 } }, outputs: { files: one.rows } }',
    [SCENARIO]: scenario('a'),
  });
  const withOps = (...args) => run(...args, '--operations', 'ops.ts');
  for (const args of [['add'], ['test', '--staged'], ['commit', '-m', 'First']]) {
    const { status, stderr } = await withOps('workloads', ...args);
    expect(status, stderr).toBe(0);
  }
  writeFiles(repo, { 'ops.ts': operation("'A'.toLowerCase()") });
  expect(await withOps('first')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('scenarios are run again'),
  });
  writeFiles(repo, { 'ops.ts': operation("'b'") });
  expect(await withOps('first')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not qualified (failing)'),
  });
});

test('a damaged history is told by log and verify, and never passes for none', async () => {
  const { store, run, json, approve } = await project();
  await approve('First');
  const [{ commit_id, snapshot: snapshotId }] = (await json('workloads', 'log')).commits;
  for (const id of [commit_id, snapshotId]) expect((await json('runs', 'verify', id)).verdict).toBe('verified');
  const [frozen] = readdirSync(join(store, 'frozen'));
  writeFileSync(join(store, 'frozen', frozen), 'other');
  expect((await json('runs', 'verify', commit_id)).verdict).toBe('failed');
  expect(await run('workloads', 'log')).toMatchObject({ status: 1, stderr: expect.stringContaining('damaged') });
  writeFileSync(join(store, 'pointers', readdirSync(join(store, 'pointers'))[0]), 'other');
  expect(await run('first')).toMatchObject({ status: 1, stderr: expect.stringContaining('damaged') });
  expect((await run('summary')).status).toBe(0);
});

test('a request is written once, for a row of attention, and its answer must cite it', async () => {
  const { repo, run, json, approve } = await project({ '.adit/config.yaml': 'surfaces: [api]\n' });
  expect((await run('workloads', 'create', 'first', '--attention-row', 'web')).stderr).toContain('has no row "web"');
  const { file, request_id } = await json('workloads', 'create', 'first', '--attention-row', 'api');
  expect(JSON.parse(readFileSync(join(repo, file), 'utf8')).attention.row).toMatchObject({
    subject: 'api',
    action: 'CREATE',
  });
  expect((await run('workloads', 'create', 'first')).stderr).toContain('is there already');
  expect((await json('runs', 'verify', file)).verdict).toBe('verified');

  writeFiles(repo, { [FILE]: workload('first', 1), [SCENARIO]: scenario('a') });
  const cite = `answers: { request: requests/first.json, digest: "${request_id}" }`;
  expect((await run('workloads', 'add')).stderr).toContain(cite);
  writeFiles(repo, { [FILE]: workload('first', 1, cite) });
  await approve('Answer');
  edit(join(repo, file), 'CREATE', 'REFINE');
  expect((await run('workloads', 'add')).stderr).toContain('has an id that is not its digest');
});
