// What a cloned repository can put in adit's way: links, and the files under .adit/.

import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { adit, aditJson, clone, folder, repository, SMALL, snapshot, writeFiles } from '../support/rig.js';

const SECRET = 'a secret: [of the user';

/** A checkout with these files and links, and a folder of the user's. In a link, `~` stands for that folder. */
async function checkout(links, files = {}) {
  const home = writeFiles(folder(), { 'mine.txt': SECRET, 'mine/config.yaml': SECRET, 'mine/x.yaml': SECRET });
  mkdirSync(join(home, 'empty'));
  const cwd = writeFiles(clone((await repository(SMALL)).path), files);
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    symlinkSync(target.replace('~', home), join(cwd, name));
  }
  return { cwd, home, run: (line) => adit(line.split(' '), { cwd }) };
}

describe('nothing is written through a link in a repository', () => {
  const manifest = { 'real.json': '{ "mutants": [] }' };
  test.each([
    ['report', { 'adit-report.html': '~/mine.txt' }],
    ['report', { 'adit-report.html': '~/not-there-yet' }],
    ['report', { 'adit-report.html': 'a' }],
    ['report -o out/report.html', { out: '~/empty' }],
    ['cochange --out out', { out: '~/empty' }],
    ['cochange --out out/deeper/run', { out: '~/empty' }],
    ['cochange --store cache', { cache: '~/empty' }],
    ['cochange --store cache', { 'cache/blobs': '~/empty' }],
    ['workloads test limit --junit junit.xml', { 'junit.xml': '~/mine.txt' }],
    ['workloads new busy', { '.adit/schemas': '~/empty' }],
    ['workloads new busy', { '.adit/scenarios': '.' }],
    ['mutants mutants.json --allow-exec --update', { 'mutants.json': 'real.json' }],
  ])('adit %s, with %j', async (line, links) => {
    const { cwd, home, run } = await checkout(links, manifest);
    const before = [snapshot(home), readFileSync(join(cwd, 'a'), 'utf8')];
    expect(await run(line)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('writes through no such link'),
    });
    expect([snapshot(home), readFileSync(join(cwd, 'a'), 'utf8')]).toEqual(before);
  });

  test("a link of the user's own, outside any repository, is followed", async () => {
    const { home, run } = await checkout({});
    symlinkSync('empty', join(home, 'reports'));
    expect((await run(`cochange --out ${home}/reports/run`)).status).toBe(0);
    expect(Object.keys(snapshot(join(home, 'empty')))).toContain('run/run.json');
  });
});

describe('.adit/ leads nowhere outside the repository', () => {
  test.each([
    ['cochange', { '.adit/config.yaml': '~/mine.txt' }],
    ['cochange', { '.adit': '~/mine' }],
    ['cochange', { '.adit/config.yaml': '../hop', hop: '~/mine.txt' }],
    ['cochange', { '.adit/config.yaml': '../.git/config' }],
    ['x --unqualified', { '.adit/workloads/x.yaml': '~/mine.txt' }],
    ['workloads list', { '.adit/workloads': '~/mine' }],
    ['workloads test limit', { '.adit/scenarios/limit': '~/mine' }],
    ['mutants mutants.json', { 'mutants.json': '~/mine.txt' }],
  ])('adit %s, with %j', async (line, links) => {
    const { status, stdout, stderr } = await (await checkout(links)).run(line);
    expect([status, stderr]).toEqual([1, expect.stringContaining('leads out of its repository')]);
    expect(stdout + stderr).not.toContain('secret');
  });

  test('a link within the repository is followed', async () => {
    const { cwd } = await checkout({ '.adit': 'tools/adit' }, { 'tools/adit/config.yaml': 'defaults: { cap: 1 }' });
    expect((await aditJson(['cochange'], { cwd })).json.parameters.cap).toBe(1);
  });

  test.each([
    ['defaults: { repos: [HERE/..] }', {}],
    ['workloads: { estate: { repos: [HERE/list.yaml] } }', { 'list.yaml': '[..]' }],
    ['workloads: { estate: { repos: [HERE/away] } }', {}],
  ])('the config %s names no other repository', async (config, files) => {
    const { cwd } = await checkout({ away: '~/empty' }, files);
    writeFiles(cwd, { '.adit/config.yaml': config.replace('HERE', cwd) });
    await expect(runWorkload('estate', { repo: cwd })).rejects.toThrow('which lies outside it');
    expect(
      (await runWorkload('estate', { repo: cwd, parameters: { repos: [folder()] } })).run.parameters.repos,
    ).toHaveLength(1);
  });

  test("nor does a default in the repository's own workload", async () => {
    const workload = `{ schema: adit.workload.v1, id: x, revision: 1, summary: X, outputs: { files: each.files },
      parameters: { repos: { type: repositories, default: [..] } },
      nodes: { each: { map: { over: $repos, key: layer, outputs: { files: list.files },
        nodes: { list: { operation: source-snapshot@1 } } } } } }`;
    const { run } = await checkout({}, { '.adit/workloads/x.yaml': workload });
    expect((await run('x --unqualified')).stderr).toContain('which lies outside it');
  });
});

test.each([
  ['check --fail', 'defaults: { base: HEAD }'],
  ['check --fail', 'workloads: { check: { staged: true } }'],
  ['hotspots', 'defaults: { rev: HEAD~1 }'],
  ['search a', 'defaults: { REV: HEAD~1 }'],
  ['coupling-diff HEAD~1 HEAD', 'workloads: { coupling-diff: { old: HEAD } }'],
])('adit %s refuses the config %s', async (line, config) => {
  const { run } = await checkout({}, { '.adit/config.yaml': config });
  expect(await run(line)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/config\.yaml:1:\d+: a config cannot choose the revision or the change/),
  });
});
