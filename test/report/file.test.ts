import { existsSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { HISTORY, report } from '../support/report.js';
import { adit, aditJson, clone, folder, git, repository, writeFiles } from '../support/rig.js';

test('the same runs give the same bytes, from another clone of that name and another store, and from their exports', async () => {
  const { path } = await repository(HISTORY);
  const twin = join(folder(), basename(path));
  renameSync(clone(path), twin);
  const files = [await report(['--repo', path]), await report(['--repo', twin, '--store', folder(), '--jobs', '1'])];
  const out = folder();
  await adit(['hotspots', '--repo', path, '--out', out]);
  files.push(await report(['last']), await report([out, '--store', folder(), '--repo', twin]));
  const [first, second, retained, exported] = files.map((file) => readFileSync(file, 'utf8'));
  expect([second === first, exported === retained, retained === first]).toEqual([true, true, false]);
  expect(first).not.toContain(path);
  expect(first.includes(readFileSync('node_modules/preact/LICENSE', 'utf8'))).toBe(true);
});

test('with no answer it exits 3 and writes nothing, and a flag cannot change a run that has been made', async () => {
  const file = join(folder(), 'report.html');
  const { status, stderr } = await adit(['report', '--repo', folder(), '-o', file]);
  expect([status, stderr.includes('NO_REPOSITORY'), existsSync(file)]).toEqual([3, true, false]);
  expect((await adit(['report', 'last', '--since', '1y', '-o', file])).stderr).toContain('cannot change a run');
});

test('no report holds an email address, and two people who go by theirs stay two', async () => {
  const files = ['@scope/a.js', 'icon@2x.png', 'run@ci.sh'];
  const { path } = await repository([
    { author: 'Ann <ann@secret.example>', message: 'Thank eve@secret.example', write: files, repeat: 3 },
    { author: 'bob@secret.example <bob@secret.example>', write: files },
    { author: 'bob@secret <bob@secret>', write: files },
  ]);
  const config = 'teams: { "ops@secret.example": [ann@secret.example] }\n';
  const repo = writeFiles(clone(path), {
    '.adit/config.yaml': config,
    '.adit/workloads/mine.yaml': `{ schema: adit.workload.v1, id: mine, revision: 1, summary: Mine., include: [contributions],
      nodes: { again: { operation: config-read@1 } }, outputs: { authors: authors.authors, settings: config.settings } }`,
  });
  const commands = [
    ['mine', '--unqualified'],
    ['mine', '--unqualified', '--rev', 'HEAD~2'],
    ['changes'],
    ['roles'],
    ['why', ...files.slice(0, 2)],
    ['ownership', '--teams'],
    ['hotspots', '--message', 'eve@secret.example'],
  ];
  const outs = commands.map(folder);
  for (const [at, args] of commands.entries()) {
    const { status, stderr } = await adit([...args, '--repo', repo, '--out', outs[at]]);
    expect(status, stderr).toBe(0);
    if (at === 0) writeFiles(repo, { '.adit/config.yaml': config.replace('ann@', 'cy@secret.example, ann@') });
  }
  const pages = [await report(['--repo', repo]), await report([...outs, '--repo', repo])];
  const [usual, named] = pages.map((file) => readFileSync(file, 'utf8'));
  for (const html of [usual, named]) {
    expect(html.match(/.{0,40}@secret.{0,20}/g)).toBe(null);
    for (const whole of [...files, 'order@1']) expect(html).toContain(whole);
  }
  const { pictures, strings } = JSON.parse(/id="report">(.*)<\/script>/.exec(usual)[1]);
  const { cells } = pictures
    .find(({ title }) => title === 'Authors of each file')
    .columns.find(({ name }) => name === 'author');
  const masked = expect.stringMatching(/^\[address \d+\]$/);
  expect([...new Set(cells.map((cell) => strings[cell]))].sort()).toEqual(['Ann', masked, masked]);
});

test('the name and the remote enter no id, and no credential enters the page', async () => {
  const { path } = await repository(HISTORY);
  const other = clone(path);
  git(other, 'remote set-url origin https://ann:s3cret@github.com/acme/shop.git?token=s3cret');
  const write = async (repo) => (await aditJson(['report', '--repo', repo, '-o', join(folder(), 'r.html')])).json;
  const [plain, named] = [await write(path), await write(other)];
  expect([named.report_id, named.runs]).toEqual([plain.report_id, plain.runs]);
  expect(named.runs).toHaveLength(7);
  const html = readFileSync(named.file, 'utf8');
  expect(html).toContain('<title>shop: adit report</title>');
  expect(html).not.toContain('s3cret');
});

test('a finding that opens a picture or a column that is not there is an error with its place', async () => {
  const { path } = await repository(HISTORY);
  const workload = (
    finding,
  ) => `{ schema: adit.workload.v1, id: mine, revision: 1, summary: Mine., include: [files], nodes: { again: { operation: config-read@1 } },
    outputs: { files: roles.roles }, views: { report: { findings: [{ text: Hi, ${finding} }],
    pictures: [{ kind: table, title: T, from: roles.roles, most: 5, columns: [role] }] } } }`;
  for (const [finding, message] of [
    ['rows: roles.role', 'roles.roles'],
    ['only: { column: why, is: x }', '"why"'],
  ]) {
    const catalog = writeFiles(folder(), { 'workloads/mine.yaml': workload(finding) });
    const { status, stderr } = await adit(['mine', '--unqualified', '--repo', path, '--catalog', catalog]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).toContain('mine.yaml:2');
  }
});
