// What was written earlier survives a full disk, a kill and a power cut.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { verifyRun } from '../../lib/index.js';
import { adit, CLI, folder, listFiles, ROOT, repository, SMALL, snapshot, start, writeFiles } from '../support/rig.js';

let repo;
beforeAll(async () => {
  repo = (await repository(SMALL)).path;
});

/** No file may grow past one block, so writes fail part of the way through. */
const onFullDisk = (args) => start('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, ...args]);
const preloading = (name, env, args) =>
  start(process.execPath, ['-r', join(ROOT, 'test/support', name), CLI, ...args], { env });

test.each([
  ['export', (out) => ['cochange', '--out', out]],
  ['report', (out) => ['report', '-o', join(out, 'report.html')]],
])('an earlier %s survives a full disk, and a retry works', async (_, command) => {
  const out = folder();
  const args = (...more) => [...command(out), '--repo', repo, ...more];
  await adit(args('--window', '4'));
  const earlier = snapshot(out);
  expect(await onFullDisk(args())).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot write to') });
  expect(snapshot(out)).toEqual(earlier);
  expect((await adit(args())).status).toBe(0);
  expect(snapshot(out)).not.toEqual(earlier);
});

test('an earlier export survives one that is killed, and the next clears up', async () => {
  const out = folder();
  const args = ['cochange', '--repo', repo, '--out', out];
  await adit([...args, '--cap', '1']);
  const earlier = await verifyRun(out);
  expect((await preloading('kill-at.cjs', { KILL_AT: '5', KILL_UNDER: out }, args)).signal).toBe('SIGKILL');
  expect(await verifyRun(out)).toEqual({ ...earlier, verdict: 'verified' });
  expect((await adit(args)).status).toBe(0);
  expect(readdirSync(out).sort()).toEqual(['artifacts', 'nodes', 'run.json']);
});

test('a run has its blobs and its log on the disk before its own file has a name', async () => {
  const [store, trace] = [folder(), join(folder(), 'trace')];
  await preloading('trace-syncs.cjs', { TRACE: trace }, ['cochange', '--repo', repo, '--store', store]);
  const steps = readFileSync(trace, 'utf8').replaceAll(`${store}/`, '').trim().split('\n');
  const named = steps.findIndex((step) => / runs\//.test(step));
  const syncedBefore = (name) => {
    const draft = steps.find((step) => step.endsWith(` ${name}`) && step.startsWith('rename'))?.split(' ')[1];
    return steps.slice(0, named).some((step) => step === `sync ${name}` || step === `sync ${draft}`);
  };
  const needed = listFiles(store).filter((name) => !/^(actions|memo)\//.test(name));
  expect(needed.length).toBeGreaterThan(10);
  expect([...needed, 'blobs', 'logs'].filter((name) => !syncedBefore(name))).toEqual([]);
  expect(steps.slice(named)).toContain('sync runs');
});

test('a run whose log cannot be written is not retained at all', async () => {
  const store = writeFiles(folder(), { logs: 'in the way' });
  const { status, stderr } = await adit(['cochange', '--repo', repo, '--store', store]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('is not kept')]);
  expect(listFiles(store).filter((name) => name.startsWith('runs/'))).toEqual([]);
});

test('gc deletes nothing in a folder that is no store, nor what was there before it became one', async () => {
  const mine = { 'tmp/2024-03': 'mine', 'logs/2024-03': 'mine' };
  const store = writeFiles(folder(), mine);
  await start('touch', ['-d', '2020-01-01', ...Object.keys(mine)], { cwd: store });
  const gc = () => adit(['runs', 'gc', '--keep', '0', '--grace', '0', '--store', store]);
  expect(await gc()).toMatchObject({ status: 1, stderr: expect.stringContaining("is no store of adit's") });
  await adit(['cochange', '--repo', repo, '--store', store]);
  expect((await gc()).status).toBe(0);
  expect(snapshot(store)).toEqual({ ...mine, 'adit-store.json': expect.any(String) });
});

test("a folder with files that gc would take for adit's does not become a store", async () => {
  const store = folder();
  cpSync(join(ROOT, 'fixtures/format-1/store/blobs'), join(store, 'blobs'), { recursive: true });
  const before = snapshot(store);
  expect((await adit(['cochange', '--repo', repo, '--store', store])).stderr).toContain("is no store of adit's");
  expect(snapshot(store)).toEqual(before);
});
