import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runWorkload, testWorkloads, verifyRun } from '../../lib/index.js';
import { adit, aditJson, edit, folder, ROOT, repository, SMALL, writeFiles } from '../support/rig.js';

/** A repository with the scaffolded workload `mine`, and a store of its own. */
async function project() {
  const { path: repo } = await repository(SMALL);
  const store = folder();
  const run = (...args) => adit([...args, '--store', store], { cwd: repo });
  expect((await run('workloads', 'new', 'mine')).status).toBe(0);
  const file = (name) => join(repo, '.adit', name);
  const standing = async (id = 'mine') =>
    JSON.parse((await run('workloads', 'status', '--format', 'json')).stdout).subjects.find((it) => it.id === id);
  return { repo, store, run, file, standing, options: { repo, store } };
}

/** The result of one scenario, written for a built-in subject. */
async function outcomeOf(subject, scenario) {
  const catalog = writeFiles(folder(), {
    [`scenarios/${subject}/it.yaml`]: JSON.stringify({ summary: 'It.', ...scenario }),
  });
  const [{ scenarios }] = await testWorkloads(subject, { catalog, store: false });
  return scenarios.at(-1);
}

test('every built-in workload and operation qualifies, and every scenario folder tests one', async () => {
  const store = folder();
  const { status, json } = await aditJson(['workloads', 'test', '--store', store]);
  const unequal = json.subjects.flatMap(({ scenarios }) => scenarios.filter(({ verdict }) => verdict !== 'EQUAL'));
  expect(unequal).toEqual([]);
  expect(status).toBe(0);
  const folders = readdirSync(join(ROOT, 'scenarios')).flatMap((group) => readdirSync(join(ROOT, 'scenarios', group)));
  expect(json.subjects.map(({ subject }) => subject).sort()).toEqual(folders.sort());
  for (const { run_id } of json.subjects.flatMap(({ scenarios }) => scenarios).filter((scenario) => scenario.run_id)) {
    expect(await verifyRun(run_id, { store })).toMatchObject({ verdict: 'verified', problems: [] });
  }
}, 600_000);

describe('a verdict', () => {
  const order = {
    parameters: { by: [{ column: 'n' }] },
    inputs: { rows: { columns: { n: 'int' }, rows: [[2], [1]] } },
  };
  const cut = { ...order, input_omissions: [{ kind: 'row_limit', omitted_count: 4 }] };
  const rows = [{ n: 1 }, { n: 2 }];
  const truncated = (omitted_count) => ({
    completeness: 'truncated',
    omissions: [{ kind: 'row_limit', omitted_count }],
  });
  test.each([
    ['EQUAL', 'the right rows', order, { outputs: { rows } }],
    ['DIFFERENT', 'the wrong order', order, { outputs: { rows: rows.toReversed() } }],
    ['DIFFERENT', 'no rows', order, { outputs: { rows: [] } }],
    ['DIFFERENT', 'a column that is not there', order, { outputs: { rows: [{ m: 1 }, { m: 2 }] } }],
    ['DIFFERENT', 'text for a number', order, { outputs: { rows: [{ n: '1' }, { n: '2' }] } }],
    ['DIFFERENT', 'a claim that fails', order, { claims: [{ every: 'rows.n', at_least: 2 }] }],
    ['DIFFERENT', 'other text', order, { text: { format: 'csv', equals: 'n\n1\n2' } }],
    ['DIFFERENT', 'an error that does not come', order, { error: 'anything' }],
    ['DIFFERENT', 'an omission that does not come', order, truncated(4)],
    ['INCONCLUSIVE', 'the right rows from cut evidence', cut, { outputs: { rows } }],
    ['INCONCLUSIVE', 'another omission than there is', cut, { ...truncated(5), outputs: { rows } }],
    ['EQUAL', 'exactly the omission that there is', cut, { ...truncated(4), outputs: { rows } }],
    ['DIFFERENT', 'that omission, and the wrong rows', cut, { ...truncated(4), outputs: { rows: [] } }],
  ])('is %s when the scenario expects %s', async (verdict, _, given, expectation) => {
    expect((await outcomeOf('order', { ...given, expect: expectation })).verdict).toBe(verdict);
  });

  test.each([
    [{ outputs: { row: [] } }, /unknown output "row"/],
    [{ claims: [{ every: 'rows.m', equals: 1 }] }, /nothing is called "rows.m"/],
    [{ claims: [{ value: 'rows.count' }] }, /a claim needs equals/],
    [{ outputs: { rows: { columns: ['n'], rows: [[1, 2]] } } }, /a list of 1/],
    [{ claims: [{ none: 'rows.n', equals: '1' }] }, /expected a whole number/],
    [{ claims: [{ none: 'rows.n', contains: '1' }] }, /does not apply to/],
    [{}, /must not be empty/],
  ])('is never given for an expectation that checks nothing: %j', async (expectation, message) => {
    await expect(outcomeOf('order', { ...order, expect: expectation })).rejects.toThrow(message);
  });
});

test('a workload runs only once qualified, or with --unqualified, which the run records', async () => {
  const { run, options, standing } = await project();
  expect(await standing()).toMatchObject({ state: 'untested' });
  expect(await run('mine')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('adit workloads test mine'),
  });
  expect((await run('mine', '--unqualified')).stdout).toContain('not qualified');
  expect((await runWorkload('mine', { ...options, unqualified: true })).run.qualification).toBe('unqualified');
  expect((await run('workloads', 'test', 'mine')).status).toBe(0);
  const { run: document } = await runWorkload('mine', { ...options, parameters: { top: 1 } });
  expect(document).toMatchObject({ qualification: 'qualified', outputs: { files: [{ path: 'a', changes: 5 }] } });
  expect(await run('workloads', 'new', 'mine')).toMatchObject({ status: 1, stderr: expect.stringContaining('taken') });
});

test('a qualification goes stale with each thing that it binds, and comes back with it', async () => {
  const { options, file, standing } = await project();
  await testWorkloads('mine', options);
  for (const [name, from, to, why] of [
    ['workloads/mine.yaml', 'default: 10', 'default: 11', 'the workload changed'],
    ['scenarios/mine/basic.yaml', 'top: 2', 'top: 3', 'scenario basic changed'],
    ['fixtures/mine.yaml', 'repeat: 2', 'repeat: 3', 'fixture mine of basic changed'],
  ]) {
    const text = readFileSync(file(name));
    edit(file(name), from, to);
    expect(await standing()).toMatchObject({ state: 'stale', why: expect.stringContaining(why) });
    await expect(runWorkload('mine', options)).rejects.toThrow(/not qualified \(stale\)/);
    writeFileSync(file(name), text);
  }
  expect(await standing()).toMatchObject({ state: 'qualified' });
});

test('a BOM, CRLF, UTF-16, capitals and a .yml name read the same', async () => {
  const { options, file } = await project();
  await testWorkloads('mine', options);
  const before = await runWorkload('mine', options);
  const windows = (name) => `\ufeff${readFileSync(file(name), 'utf8').replaceAll('\n', '\r\n')}`;
  writeFileSync(file('workloads/mine.yaml'), windows('workloads/mine.yaml'));
  writeFileSync(file('fixtures/mine.yaml'), windows('fixtures/mine.yaml'), 'utf16le');
  renameSync(file('workloads/mine.yaml'), file('workloads/Mine.YML'));
  expect((await runWorkload('mine', options)).run).toEqual(before.run);
  edit(file('workloads/Mine.YML'), 'nodes:', 'Nodes:');
  expect((await runWorkload('mine', { ...options, unqualified: true })).run.outputs).toEqual(before.run.outputs);
});

test('test exits 2 for a difference and 3 for doubt, prints the deltas, and writes JUnit', async () => {
  const { run, file, standing } = await project();
  const [scenario, report] = [file('scenarios/mine/basic.yaml'), join(folder(), 'reports/junit.xml')];
  edit(scenario, 'changes: 4', 'changes: 5');
  edit(scenario, 'summary: Files', 'summary: <Files> &');
  const failed = await run('workloads', 'test', 'mine', '--junit', report);
  expect(failed).toMatchObject({ status: 2, stdout: expect.stringContaining('~ path="src/app.js": changes 5 -> 4') });
  expect(readFileSync(report, 'utf8')).toMatch(/failures="1".*<failure message="DIFFERENT: &#60;Files&#62; &#38;/s);
  expect(await standing()).toMatchObject({ state: 'failing', why: 'differs in basic' });

  appendFileSync(scenario, 'limits: { max_rows: 2 }\n');
  expect(await run('workloads', 'test', 'mine')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('the run is truncated'),
  });

  appendFileSync(scenario, 'required: false\n');
  expect(await run('workloads', 'test', 'mine')).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('no required scenario'),
  });
  writeFileSync(
    file('scenarios/mine/other.yaml'),
    'summary: Whole.\nfixture: mine\nexpect: { completeness: complete }\n',
  );
  const [plain, verbose] = [await run('workloads', 'test', 'mine'), await run('workloads', 'test', 'mine', '-v')];
  expect([plain.status, plain.stdout.includes('EQUAL other'), verbose.stdout.includes('EQUAL other')]).toEqual([
    0,
    false,
    true,
  ]);
});

test('scenarios that would never run are an error', async () => {
  const { options, file } = await project();
  await expect(testWorkloads('limit', { ...options, catalog: file('absent') })).rejects.toThrow(/there is no catalog/);
  writeFiles(file('scenarios/mine'), { 'deeper/it.yaml': '' });
  await expect(testWorkloads('mine', options)).rejects.toThrow(/deeper holds scenarios/);
});

test('a test bypasses the cache', async () => {
  const { options, run } = await project();
  await testWorkloads('mine', options);
  await testWorkloads('mine', options);
  const { nodes } = JSON.parse((await run('runs', 'explain', 'last', '--format', 'json')).stdout);
  expect(nodes.map(({ was }) => was)).toEqual(Array(5).fill('run'));
});

test('a built-in is qualified by the release until a local test of it, or of one of its operations, fails', async () => {
  const { options, file, standing } = await project();
  const scenario = 'scenarios/git-resolve/local.yaml';
  writeFiles(file(''), {
    [scenario]: 'summary: Wrong.\nfixture: mine\nexpect: { outputs: { source: { object_format: sha256 } } }\n',
  });
  expect(await standing('cochange')).toMatchObject({ state: 'qualified', why: 'by the release' });
  await testWorkloads('git-resolve', options);
  await expect(runWorkload('cochange', options)).rejects.toThrow(/its operation git-resolve differs in local\/local/);
  rmSync(file(scenario));
  expect((await runWorkload('cochange', options)).run.qualification).toBe('qualified');
});

test("a repository's broken or shadowing workload does not touch the built-in one", async () => {
  const { run, file } = await project();
  writeFiles(file('workloads'), { 'cochange.yaml': 'id: [', 'broken.yaml': 'id: [' });
  expect((await run('cochange')).status).toBe(0);
  expect(await run('workloads', 'list')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/broken.*Cannot be used/),
    stderr: expect.stringContaining('cochange.yaml is ignored'),
  });
});

describe('own operations', () => {
  const operation = (body) => `
import { writeFileSync } from 'node:fs';
import { ANY_RELATION, defineOperation } from 'adit/sdk';
import { least } from './least.js';
writeFileSync(new URL('loaded', import.meta.url), '');
export default defineOperation({
  id: 'busy', revision: 1, summary: 'Busy files.', family: 'relational', kind: 'filter', execution: 'pure_projection',
  inputs: { rows: ANY_RELATION }, outputs: { rows: ANY_RELATION }, parameters: {},
  infer: ({ inputs }) => ({ rows: inputs.rows }),
  run({ inputs: { rows }, providers }) { ${body} },
});`;
  const KEEP = "return { outputs: { rows: rows.filter((row: number) => rows.cell('changes', row) >= least) } };";

  async function withOperation(body = KEEP) {
    const made = await project();
    writeFiles(made.file('operations'), { 'busy.ts': operation(body), 'least.ts': 'export const least: number = 1;' });
    edit(made.file('workloads/mine.yaml'), 'rows: count.rows', 'rows: busy.rows');
    edit(
      made.file('workloads/mine.yaml'),
      '  rank:',
      '  busy: { operation: busy@1, inputs: { rows: count.rows } }\n  rank:',
    );
    return { ...made, own: (...args) => made.run(...args, '--operations', '.adit/operations/busy.ts') };
  }

  test('load only with --operations, and have a digest of their own code', async () => {
    const { run, own, file } = await withOperation();
    expect((await run('mine', '--unqualified')).stderr).toMatch(
      /mine\.yaml:\d+:\d+: unknown operation "busy@1"\n.*--operations/,
    );
    await run('workloads', 'status');
    expect(existsSync(file('operations/loaded'))).toBe(false);

    expect((await own('workloads', 'test', 'mine')).status).toBe(0);
    expect((await own('workloads', 'test', 'busy')).status).toBe(3);
    expect((await own('mine', '--format', 'csv')).stdout).toBe('path,changes\na,5\nb,5\nc,3\n');
    edit(file('operations/least.ts'), '1', '4');
    expect((await own('mine')).stderr).toContain('operation busy@1 changed');
    expect((await own('runs', 'explain', 'last')).stdout).toContain('is stale: the implementation of busy changed');
    expect((await own('mine', '--format', 'csv', '--unqualified')).stdout).toBe('path,changes\na,5\nb,5\n');
  });

  test('cannot change the inputs that other nodes read', async () => {
    const { own, file } = await withOperation('rows.columns.changes.values.fill(0); return { outputs: { rows } };');
    edit(file('workloads/mine.yaml'), 'rows: busy.rows', 'rows: count.rows');
    expect((await own('mine', '--unqualified', '--format', 'csv')).stdout).toBe('path,changes\na,5\nb,5\nc,3\n');
  });

  test.each([
    ['return {;', /busy\.ts:10:\d+: /],
    ['throw new Error("oops");', /busy@1 failed: oops/],
    ['return { outputs: { rows: rows.take([0, 0]) } };', /output "rows": two rows have the key path "a"/],
    ['return { rows };', /busy@1 failed: it must return \{ outputs/],
    ['return { outputs: { rows }, omissions: ["x"] };', /busy@1 failed: its omissions/],
    ['return providers.git;', /uses git without declaring it/],
  ])('that go wrong give one message: %s', async (body, message) => {
    const { own } = await withOperation(body);
    expect(await own('mine', '--unqualified')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
