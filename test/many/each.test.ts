import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, clone, folder, git, repository, snapshot, watchGit, writeFiles } from '../support/rig.js';

const lines = (count) => '// a line\n'.repeat(count);
const HISTORIES = {
  api: [
    { write: { 'a.js': lines(2), 'b.js': lines(1), 'README.md': '[x](lost.md)' } },
    { write: { 'a.js': lines(3) } },
  ],
  web: [{ write: { 'w.js': lines(50), 'README.md': '# Web' } }],
};

/** A folder with a clone of each history, and a list of these names. */
async function organisation(names = ['web', 'api']) {
  const root = folder();
  for (const [name, commits] of Object.entries(HISTORIES))
    renameSync(clone((await repository(commits)).path), join(root, name));
  writeFiles(root, { 'list.yaml': names.map((name) => `- ${name}\n`).join('') });
  return { root, list: join(root, 'list.yaml'), store: ['--store', folder()] };
}

let shared;
beforeAll(async () => {
  shared = await organisation();
});

test("the rows are each repository's own, under its name, and each part is the run that it gives alone", async () => {
  const { root, list, store } = shared;
  const { json, status } = await aditJson(['hotspots', '--each', list, '--top', '2', ...store]);
  const alone = await Promise.all(
    ['api', 'web'].map((name) => aditJson(['hotspots', '--repo', join(root, name), '--top', '2'])),
  );
  expect([status, json.completeness]).toEqual([0, 'complete']);
  expect(json.outputs.files).toEqual(
    alone.flatMap(({ json }, at) => json.outputs.files.map((row) => ({ repository: ['api', 'web'][at], ...row }))),
  );
  expect(json.outputs.repositories.map(({ run_id }) => run_id)).toEqual(alone.map(({ json }) => json.run_id));

  const { stdout } = await adit(['hotspots', '--each', list, '--top', '2', ...store]);
  expect(stdout).toMatch(/^4 rows from 2 of 2 repositories\.\n\nRepository .*\nweb .* w\.js\napi .* a\.js\n/);
  expect(stdout).toContain('4 of 5 rows; --top all gives the rest');
  expect((await adit(['runs', 'show', 'last', ...store])).stdout).toContain(stdout);
  expect((await adit(['runs', 'verify', 'last', '--replay', ...store])).status).toBe(0);
  expect((await aditJson(['runs', 'list', ...store])).json.runs.map(({ workload }) => workload)).toEqual([
    'hotspots.each',
  ]);
});

test('the run and its export do not depend on the place, the order, the cache or the jobs', async () => {
  const other = await organisation(['api', 'web']);
  const outs = [folder(), folder()];
  await adit(['ownership', '--each', shared.list, '--out', outs[0], ...shared.store]);
  await adit(['ownership', '--each', other.list, '--out', outs[1], '--jobs', '1', '--no-cache', ...other.store]);
  expect(snapshot(outs[1])).toEqual(snapshot(outs[0]));
  expect((await adit(['runs', 'verify', outs[0]])).status).toBe(0);
  const { run } = await runWorkload('ownership', { each: [other.list], store: false });
  expect(run.run_id).toBe(JSON.parse(snapshot(outs[0])['run.json']).run_id);
});

test('any output can be gathered: a record, a query, or one that fails the command', async () => {
  const each = ['--each', shared.list, ...shared.store];
  const receipt = await adit(['hotspots', '--select', 'receipt', '--format', 'csv', ...each]);
  expect(receipt.stdout).toMatch(/^repository,field,value\r?\n.*\napi,commits_counted,2\r?\n/s);
  const query = await aditJson(['sql', 'select path from files order by path desc limit 2', ...each]);
  expect(query.json.outputs.rows.map(({ repository, path }) => `${repository}/${path}`)).toEqual([
    'api/b.js',
    'api/a.js',
    'web/w.js',
    'web/README.md',
  ]);
  const survey = await adit(['survey', '--fail', ...each]);
  expect([survey.status, survey.stdout]).toEqual([2, expect.stringMatching(/api +README.md:1 +lost.md/)]);
  expect((await aditJson(['estate', ...each])).json.parameters.repos).toEqual(['api', 'web']);
});

test('a missing, an empty or a misconfigured repository is a named omission, and a mistake in the question an error', async () => {
  const { root, list, store } = await organisation(['api', 'web', 'gone', 'empty']);
  git(root, 'init -q empty');
  writeFiles(root, { 'web/.adit/config.yaml': 'exclude: 5\n' });
  const { json, stderr, status } = await aditJson(['summary', '--each', list, ...store]);
  expect([status, json.completeness]).toEqual([0, 'partial']);
  expect(json.omissions.map(({ subject_id }) => subject_id)).toEqual(['empty', 'gone', 'web']);
  expect(json.outputs.summary).toMatchObject([{ repository: 'api', commits: 2 }]);
  expect(stderr).toMatch(/web: .*config.yaml:1/);
  expect(json.outputs.repositories.at(-1).problem).toMatch(/^\.adit\/config\.yaml:1:10: expected a list.* got 5$/);
  expect(JSON.stringify(json)).not.toContain(root);

  expect((await adit(['summary', '--each', join(root, 'gone'), ...store])).status).toBe(3);
  for (const mistake of [
    ['--limit', 'max_row=1'],
    ['--select', 'sumary'],
    ['--format', 'sarif'],
  ])
    expect((await adit(['summary', '--each', list, ...mistake, ...store])).status, mistake).toBe(1);
});

test("a repository's row names the commit that was read, or else the work tree", async () => {
  const { root, list, store } = shared;
  const rows = async (...flags) =>
    (await adit(['search', 'line', '--each', list, '--select', 'repositories', ...flags, ...store])).stdout;
  expect(await rows()).toMatch(/^api +complete +work tree /m);
  const head = git(join(root, 'api'), 'rev-parse HEAD').slice(0, 12);
  expect(await rows('--rev', 'HEAD')).toMatch(new RegExp(`^api +complete +${head} `, 'm'));
});

test("with --staged, a repository's row says so", async () => {
  const { root, list, store } = await organisation(['api']);
  writeFiles(root, { 'api/.adit/config.yaml': 'rules: [{ id: apart, from: a.js, not_to: b.js }]\n' });
  const rows = async (...flags) =>
    (await adit(['rules', '--each', list, '--select', 'repositories', ...flags, ...store])).stdout;
  expect(await rows('--staged')).toMatch(/^api +complete +staged /m);
  expect(await rows()).toMatch(/^api +complete +work tree /m);
});

test('a second run mines only what moved, also after gc has kept just the last run', async () => {
  const { root, list, store } = await organisation();
  await adit(['hotspots', '--each', list, ...store]);
  await adit(['runs', 'gc', '--keep', '1', '--grace', '0', ...store]);
  git(writeFiles(join(root, 'web'), { 'w.js': lines(9) }), 'commit -qam Shorten');
  const watch = watchGit();
  const { json, stderr } = await aditJson(['hotspots', '--each', list, ...store], watch);
  expect(stderr).toContain('Mined 1 repository, and reused the work on 1.');
  expect(json.outputs.files.find(({ path }) => path === 'w.js')).toMatchObject({ revisions: 2, lines: 9 });
  expect(watch.calls().filter((call) => call.includes(join(root, 'api')) && !call.includes('rev-parse'))).toEqual([]);
});

test('a list may give URLs, whose credentials go no further, and up to ten thousand entries', async () => {
  const { root, store } = shared;
  const urls = [
    '- https://ann:s3cret@127.0.0.1/acme/api.git?token=s3cret',
    '- { url: "git@127.0.0.1:acme/site.git", name: web }',
  ];
  const many = (count) =>
    Array.from({ length: count }, (_, at) => `- { name: repository-${at}, path: services/repository-${at} }\n`).join(
      '',
    );
  writeFiles(root, {
    'urls.yaml': urls.join('\n'),
    'many.yaml': many(10_001),
    'bad.yaml': '- api\n- { url: "ext::sh -c s3cret" }',
  });
  const { json, stderr } = await aditJson(['summary', '--each', join(root, 'urls.yaml'), ...store]);
  expect(json.outputs.summary.map(({ repository }) => repository)).toEqual(['api', 'web']);
  expect(stderr).toContain('is not passed on');
  const bad = await adit(['summary', '--each', join(root, 'bad.yaml')]);
  expect(bad.stderr).toMatch(/bad.yaml:2:.*no URL/);
  expect(stderr + bad.stderr + JSON.stringify([json, snapshot(store[1])])).not.toContain('s3cret');
  expect((await adit(['summary', '--each', join(root, 'many.yaml')])).stderr).toMatch(/10,?000/);
  expect(existsSync(join(root, 'services'))).toBe(false);
});

test("a user's workload keeps its name, and its flag, when a later built-in takes them", async () => {
  const workload = (id) => `{ schema: adit.workload.v1, id: ${id}, revision: 1, summary: Mine., include: [files],
    parameters: { each: { default: 1 } }, nodes: { few: { operation: limit@1, inputs: { rows: sorted.rows }, with: { count: $each } },
    sorted: { operation: order@1, inputs: { rows: roles.roles }, with: { by: [{ column: path }] } } }, outputs: { mine: few.rows } }`;
  const catalog = writeFiles(folder(), {
    'workloads/functions.yaml': workload('functions'),
    'workloads/summary.yaml': workload('summary'),
  });
  const where = ['--repo', join(shared.root, 'api'), '--catalog', catalog];
  expect((await adit(['functions', ...where])).stderr).toContain('not qualified');
  expect((await aditJson(['functions', '--each', '2', '--unqualified', ...where])).json.outputs.mine).toHaveLength(2);
  expect((await aditJson(['summary', ...where])).json.outputs).toHaveProperty('summary');
  expect((await adit(['report', '-o', join(folder(), 'r.html'), ...where])).status).toBe(0);
});

test('no rows come with the reason, omissions are counted, and a clash of columns is named', async () => {
  const each = ['--each', shared.list, ...shared.store];
  expect((await adit(['rules', ...each])).stdout).toMatch(/No rows from api and 1 more: Nothing was checked/);
  const { root, list } = await organisation();
  for (const name of ['api', 'web']) git(writeFiles(join(root, name), { 'a.bin': '\0', 'b.bin': '\0' }), 'add -A');
  const { omissions } = (await aditJson(['search', 'line', '--each', list])).json;
  expect(omissions).toMatchObject([{ reason: expect.stringContaining('(in api and 1 more)'), omitted_count: 4 }]);
  const clash = await adit(['sql', 'select 1 as repository', ...each]);
  expect(clash.stdout + clash.stderr).toContain('which --each adds. Rename it.');
});
