import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { runWorkload, verifyRun } from '../../lib/index.js';
import { canonicalJson } from '../../src/kernel/core/json.js';
import { parameters, step, toCommits } from '../support/histories.js';
import {
  adit,
  aditJson,
  aditWithReadOnly,
  CLI,
  folder,
  listFiles,
  ROOT,
  repository,
  SMALL,
  start,
  writeFiles,
} from '../support/rig.js';

let repo;
beforeAll(async () => {
  repo = (await repository([{ write: ['f{1..9}'], repeat: 3 }, ...SMALL])).path;
});
const cochange = (store, given = {}) => runWorkload('cochange', { repo, store, parameters: given });
const command = (store, ...flags) => ['cochange', '--repo', repo, '--store', store, '--format', 'json', ...flags];
const rightAnswer = async (given = {}) => `${canonicalJson((await cochange(false, given)).run)}\n`;
const gc = (store, ...flags) => aditJson(['runs', 'gc', '--store', store, ...flags]);

async function expectAllRetainedRunsToVerify(store, atLeast) {
  const ids = readdirSync(join(store, 'runs'));
  expect(ids.length).toBeGreaterThanOrEqual(atLeast);
  for (const id of ids) expect((await verifyRun(id, { store })).problems).toEqual([]);
}

test('warm equals cold, after any edits to the history and the parameters', async () => {
  // An edit drops some of the newest commits, and adds others.
  const edit = fc.record({ drop: fc.nat(3), add: fc.array(step, { maxLength: 4 }), parameters });
  let reused = 0;
  const check = async (first, edits) => {
    const store = folder();
    let steps = first;
    for (const { drop, add, parameters } of edits) {
      steps = [...steps.slice(0, Math.max(1, steps.length - drop)), ...add];
      const { path } = await repository(toCommits(steps).commits);
      for (const given of [parameters, edits[0].parameters]) {
        const [warm, cold] = await Promise.all(
          [store, false].map((it) => runWorkload('cochange', { repo: path, store: it, parameters: given })),
        );
        expect([warm.run, warm.manifests]).toEqual([cold.run, cold.manifests]);
        reused += warm.log.nodes.filter(({ how }) => how === 'reused').length;
      }
    }
  };
  const histories = fc.array(step, { minLength: 4, maxLength: 8 });
  await fc.assert(fc.asyncProperty(histories, fc.array(edit, { minLength: 3, maxLength: 4 }), check), { numRuns: 8 });
  expect(reused).toBeGreaterThan(20);
});

test('eight runs at once, with gc beside them, all give the right answer and are all retained', async () => {
  const store = folder();
  const caps = [1, 2, 3, 4, 5, 6, 7, 7];
  let running = true;
  const sweep = async () => {
    while (running) expect((await gc(store, '--grace', '0')).status).toBe(0);
  };
  const sweepers = [sweep(), sweep()];
  const results = await Promise.all(caps.map((cap) => adit(command(store, '--cap', String(cap)))));
  running = false;
  await Promise.all(sweepers);
  for (const [index, cap] of caps.entries())
    expect(results[index]).toMatchObject({ status: 0, stderr: '', stdout: await rightAnswer({ cap }) });
  await expectAllRetainedRunsToVerify(store, 7);
});

test('a run that is killed at any of its writes loses no retained run, and leaves no wrong answer', async () => {
  const [before, expected] = [folder(), await rightAnswer()];
  await cochange(before, { window: 2 });
  let kills = 0;
  for (let killed = true; killed; kills++) {
    const store = folder();
    cpSync(before, store, { recursive: true });
    const env = { KILL_AT: String(kills + 1), KILL_UNDER: store };
    const { signal } = await start(
      process.execPath,
      ['-r', join(ROOT, 'test/support/kill-at.cjs'), CLI, ...command(store)],
      { env },
    );
    killed = signal === 'SIGKILL';
    await expectAllRetainedRunsToVerify(store, 1);
    expect(`${canonicalJson((await cochange(store)).run)}\n`).toBe(expected);
  }
  expect(kills).toBeGreaterThan(12);
});

test('damage to any one file of the store never changes an answer, and a rerun mends the run', async () => {
  const sound = folder();
  const { run } = await cochange(sound);
  for (const name of listFiles(sound)) {
    const store = folder();
    cpSync(sound, store, { recursive: true });
    const bytes = readFileSync(join(store, name));
    bytes[bytes.length >> 1] ^= 1;
    writeFileSync(join(store, name), bytes);
    if (/^(blobs|runs)/.test(name)) expect((await verifyRun('last', { store })).verdict).toBe('failed');
    expect((await cochange(store)).run).toEqual(run);
    await expectAllRetainedRunsToVerify(store, 1);
  }
});

test('a large blob that rots with no change of size or time is caught when it is needed', async () => {
  const { path } = await repository([{ write: ['f{1..50}'], repeat: 400 }]);
  const store = folder();
  const args = ['cochange', '--repo', path, '--store', store];
  const { json } = await aditJson(args);
  const blob = join(store, 'blobs', json.nodes[1].outputs.changes.slice('blake3:'.length));
  const times = join(folder(), 'times');
  await start('touch', ['-r', blob, times]);
  writeFileSync(blob, readFileSync(blob).fill(0, 5_000, 9_000));
  await start('touch', ['-r', times, blob]);
  expect((await aditJson(args)).json).toEqual(json);
  expect((await verifyRun('last', { store })).verdict).toBe('failed');
  const rescored = await aditJson([...args, '--min-support', '400']);
  expect(rescored.json.outputs.receipt.pairs_before_cap).toBe(1_225);
  await expectAllRetainedRunsToVerify(store, 2);
});

test('a run with a damaged blob can still be shown', async () => {
  const store = folder();
  await cochange(store);
  for (const name of readdirSync(join(store, 'blobs'))) writeFileSync(join(store, 'blobs', name), '');
  const { stdout, stderr } = await aditJson(['runs', 'show', 'last', '--store', store]);
  expect([stdout, stderr]).toEqual([await rightAnswer(), expect.stringContaining('damaged')]);
});

test.each([
  ['read-only', (store, args) => aditWithReadOnly(store, args)],
  // No file may grow past one block, so writes fail part of the way through, as on a full disk.
  ['full', (_, args) => start('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, ...args])],
])('a %s store gives the answer with one notice, and keeps what it had', async (_, run) => {
  const store = folder();
  await cochange(store, { window: 2 });
  const { status, stdout, stderr } = await run(store, command(store));
  expect([status, stdout]).toEqual([0, await rightAnswer()]);
  expect(stderr).toMatch(/^adit: The store at .* cannot be written to \(E\w+\)[^\n]*\n$/);
  expect([readdirSync(join(store, 'runs')).length, readdirSync(join(store, 'tmp'))]).toEqual([1, []]);
  await expectAllRetainedRunsToVerify(store, 1);
});

test('gc forgets runs only when told, spares what is recent, and touches only its own files', async () => {
  const store = writeFiles(folder(), { 'blobs/notes.txt': 'mine', 'tmp/draft.txt': 'mine' });
  for (const window of [2, 3, 4]) await cochange(store, { window });
  const blobs = () => readdirSync(join(store, 'blobs')).length;
  const all = blobs();
  expect((await gc(store, '--grace', '0')).json).toMatchObject({ runs_retained: 3, files_removed: 0 });
  expect((await gc(store, '--keep', '1')).json).toMatchObject({ runs_retained: 1, runs_forgotten: 2 });
  expect(blobs()).toBe(all);
  await gc(store, '--grace', '0');
  expect(blobs()).toBeLessThan(all);
  await expectAllRetainedRunsToVerify(store, 1);
  expect((await cochange(store, { window: 4 })).log.nodes.at(-1).how).toBe('reused');
  await gc(store, '--keep', '0', '--grace', '0');
  expect(listFiles(store)).toEqual(['adit-store.json', 'blobs/notes.txt', 'tmp/draft.txt']);
});

test('what a killed gc had set aside still reads, and the next gc puts it back', async () => {
  const store = folder();
  await cochange(store);
  const before = listFiles(store);
  renameSync(join(store, 'blobs'), join(store, 'trash'));
  mkdirSync(join(store, 'blobs'));
  await expectAllRetainedRunsToVerify(store, 1);
  await gc(store, '--grace', '0');
  expect(listFiles(store)).toEqual(before);
});
