// What a store promises on any backend. store.test.ts and lost-work.test.ts add what only real processes can show.

import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { runIn } from '../../src/app/running/run-workload.js';
import { listRuns } from '../../src/app/runs/list.js';
import { verifyRunIn } from '../../src/app/runs/verify.js';
import { Workspace } from '../../src/app/workspace.js';
import { checksum } from '../../src/kernel/core/checksum.js';
import { digestBytes, hexOf, withId } from '../../src/kernel/core/digest.js';
import { Frame } from '../../src/kernel/frames/frame.js';
import { remember } from '../../src/kernel/runtime/actions/cache.js';
import { folderBackend } from '../../src/store/backends/folder.js';
import { s3Backend } from '../../src/store/backends/s3.js';
import { DamagedBlob } from '../../src/store/blobs.js';
import { FolderMemo } from '../../src/store/memo.js';
import { Store } from '../../src/store/store.js';
import { failing, memoryBackend, stopping, watched } from '../support/backends.js';
import { folder, repository, SMALL, snapshot, writeFiles } from '../support/rig.js';
import { startS3, WEED } from '../support/servers.js';

if (!WEED) console.warn("Skipping the S3 backend: put SeaweedFS's weed on PATH.");
// The server starts while the other backends are tested.
const starting = WEED && startS3();
let s3;
afterAll(async () => (await starting)?.stop());

const open = (backend, notices = []) => Store.open(backend, (text) => notices.push(text));
const gc = async (backend, options = {}) => (await open(backend)).collectGarbage({ grace: 0, ...options });
const text = (bytes) => bytes && Buffer.from(bytes).toString();
const write = (backend, name, content) => backend.write(name, Buffer.from(content), 'synced');

function blobOf(content) {
  const bytes = Buffer.from(content);
  const info = { artifact_id: digestBytes(bytes), logical_bytes: bytes.length, rows: 1, sha256: checksum(bytes) };
  return { info, read: async () => bytes };
}
const fileOf = ({ info }) => `blobs/${hexOf(info.artifact_id)}`;
const entryOf = (blob) => ({ key: { n: 1 }, outputs: { out: blob.info }, rows: {}, omissions: [], consumption: {} });

/** The arguments of `retain`, for a run that ended in that second. */
function runOf(second, ...blobs) {
  const run = withId('run_id', { second, artifacts: blobs.map(({ info }) => info.artifact_id) });
  const finished_at = new Date(second * 1_000).toISOString();
  return [{ run }, blobs, { run_id: run.run_id, workload: 'w', scenario: null, repository: '/r', finished_at }];
}

async function stateOf(backend, [{ run }, blobs]) {
  const store = await open(backend);
  if (!(await store.readRun(run.run_id))) return 'absent';
  const log = await (await store.runIndex()).logOf(run.run_id);
  const found = await Promise.all(blobs.map(({ info }) => store.blobs.get(info)));
  return log && found.every(Boolean) ? 'whole' : 'broken';
}

describe.each([
  ['folder', () => folderBackend(folder())],
  ['memory', memoryBackend],
  ...(WEED ? [['S3', () => s3Backend(s3.store(randomUUID()), s3.env)]] : []),
])('on the %s backend', (name, make) => {
  beforeAll(async () => {
    if (name === 'S3') s3 = await starting;
  });
  const [a, b] = [blobOf('a'), blobOf('b')];

  /** A store that holds `a`, which no run needs yet. */
  async function withGarbage() {
    const backend = make();
    await (await open(backend)).blobs.put([a]);
    return backend;
  }

  test('names hold bytes, and a missing name is no failure', async () => {
    const backend = make();
    await Promise.all([backend.remove('a/x'), backend.move('a/x', 'b/x'), backend.sync(['a/x'])]);
    expect([await backend.read('b/x'), await backend.stat('a/x')]).toEqual([undefined, undefined]);
    await write(backend, 'a/x', 'old');
    await write(backend, 'a/x', 'newer');
    await write(backend, 'a/y', '');
    await backend.move('a/x', 'b/x');
    expect([await backend.list('a'), await backend.list('c')]).toEqual([['y'], []]);
    expect(await backend.list('')).toEqual(expect.arrayContaining(['a', 'b']));
    expect([text(await backend.read('b/x')), (await backend.stat('b/x')).size]).toEqual(['newer', 5]);
  });

  test('real runs that interleave, with gc beside them, are right and all verify', async () => {
    const [backend, { path: repo }] = [make(), await repository(SMALL)];
    const store = await open(backend);
    const workspace = Object.assign(new Workspace({ repo }), { openStore: async () => store });
    const run = (cap) => runIn(workspace, 'cochange', { parameters: { cap } });
    let isRunning = true;
    const sweep = async () => {
      while (isRunning) await gc(watched(backend, () => new Promise(setImmediate)));
    };
    const sweeps = [sweep(), sweep()];
    const results = await Promise.all([1, 2, 2].map(run)).finally(() => (isRunning = false));
    await Promise.all(sweeps);
    for (const { run } of results) {
      const cold = await runWorkload('cochange', { repo, store: false, parameters: { cap: run.parameters.cap } });
      expect(run).toEqual(cold.run);
      expect((await verifyRunIn(workspace, run.run_id, {})).problems).toEqual([]);
    }
    expect((await listRuns(workspace, {})).tables.runs).toHaveLength(2);
    await run(1);
    expect((await run(1)).log.nodes.at(-1).how).toBe('reused');
  });

  test('an action is found by its key, is a miss when damaged, and is mended by the next put', async () => {
    const backend = make();
    const get = async (key) => text(await (await (await open(backend)).getAction(key, true))?.blobs.out.read());
    const store = await open(backend);
    await store.putAction(entryOf(a), [a]);
    expect([await get({ n: 1 }), await get({ n: 2 })]).toEqual(['a', undefined]);
    await write(backend, fileOf(a), 'x');
    expect(await store.getAction({ n: 1 }, true)).toBeUndefined();
    await store.putAction(entryOf(a), [a]);
    expect(await get({ n: 1 })).toBe('a');
  });

  test('a large blob is read only when it is asked for, and its loss is an error of its own', async () => {
    const [backend, large, calls] = [make(), blobOf('x'.repeat(300_000)), []];
    await (await open(backend)).putAction(entryOf(large), [large]);
    const store = await open(watched(backend, (call) => calls.push(call)));
    const lazily = async () => (await store.getAction({ n: 1 }, true)).blobs.out;
    const [first, second] = [await lazily(), await lazily()];
    expect(await store.retain(...runOf(1, first))).toBe(true);
    expect(calls).not.toContain(`read ${fileOf(large)}`);
    expect(await first.read()).toHaveLength(300_000);
    await backend.remove(fileOf(large));
    await expect(second.read()).rejects.toThrow(DamagedBlob);
  });

  test('a run is retained whole or not at all, whichever call fails, and a retry retains it', async () => {
    const [run, states] = [runOf(1, a, b), new Set()];
    for (let nth = 1, hasFailed = true; hasFailed; nth++) {
      const [backend, notices] = [make(), []];
      let calls = 0;
      const store = await open(
        failing(backend, () => ++calls === nth),
        notices,
      );
      const isRetained = await store.retain(...run);
      hasFailed = calls >= nth;
      const state = await stateOf(backend, run);
      states.add(state);
      expect(isRetained ? state : notices.length).toBe(isRetained ? 'whole' : 1);
      expect([await store.retain(...run), await stateOf(backend, run)]).toEqual([true, 'whole']);
    }
    expect([...states].sort()).toEqual(['absent', 'whole']);
  });

  test('an execution that fails leaves the same run retained by another', async () => {
    const [backend, run] = [make(), runOf(1, a)];
    const isFull = failing(backend, (call) => call.startsWith('write runs/'));
    const slow = stopping(isFull, /^write runs/);
    const retaining = (await open(slow.backend)).retain(...run);
    await slow.arrived;
    await (await open(backend)).retain(...run);
    slow.next();
    expect([await retaining, await stateOf(backend, run)]).toEqual([false, 'whole']);
  });

  test('runs that share a blob write it once, and sync it before either is filed', async () => {
    const calls = [];
    const store = await open(watched(make(), (call) => calls.push(call)));
    await Promise.all([store.retain(...runOf(1, a)), store.putAction(entryOf(a), [a]), store.retain(...runOf(2, a))]);
    const steps = calls.filter((call) => /^(write|sync) (blobs|runs)/.test(call)).map((call) => call.split('/')[0]);
    expect(steps.slice(0, 2)).toEqual(['write blobs', 'sync blobs']);
    expect(steps.lastIndexOf('write blobs')).toBe(0);
  });

  test('a run puts back a blob that gc took just before the run was filed', async () => {
    const [backend, run] = [await withGarbage(), runOf(1, a)];
    const slow = stopping(backend, /^write runs/);
    const retaining = (await open(slow.backend)).retain(...run);
    await slow.arrived;
    expect(await gc(backend)).toMatchObject({ files_removed: 1 });
    slow.next();
    expect([await retaining, await stateOf(backend, run)]).toEqual([true, 'whole']);
  });

  test('a run whose unread blob gc has taken is not left filed', async () => {
    const [backend, large] = [make(), blobOf('x'.repeat(300_000))];
    await (await open(backend)).putAction(entryOf(large), [large]);
    const slow = stopping(backend, /^write runs/);
    const store = await open(slow.backend);
    const run = runOf(1, (await store.getAction({ n: 1 }, true)).blobs.out);
    const retaining = store.retain(...run);
    await slow.arrived;
    await gc(backend);
    slow.next();
    await expect(retaining).rejects.toThrow(DamagedBlob);
    expect(await stateOf(backend, run)).toBe('absent');
  });

  test('gc puts back what a run has come to need, even if another gc empties the trash', async () => {
    const [backend, run] = [await withGarbage(), runOf(1, a)];
    const [first, second] = [stopping(backend, /^move blobs/, /^list trash/), stopping(backend, /^remove trash/)];
    const firstSweep = gc(first.backend);
    await first.arrived;
    const secondSweep = gc(second.backend);
    await second.arrived;
    await (await open(backend)).retain(...run);
    await first.next();
    second.next();
    await secondSweep;
    first.next();
    await firstSweep;
    expect(await stateOf(backend, run)).toBe('whole');
  });

  test('gc never takes what it could not read for garbage', async () => {
    const [older, newer] = [runOf(1, a), runOf(2, b)];
    for (const broken of [/^list runs/, /^read runs/, /^list logs/, /^read logs/, /^list qualifications/]) {
      const backend = make();
      for (const run of [older, newer]) await (await open(backend)).retain(...run);
      const unreadable = failing(backend, (call) => broken.test(call));
      await expect(gc(unreadable, { keep: 1 })).rejects.toThrow(/^cannot read .*\(EIO\)/);
      expect(await stateOf(backend, newer)).toBe('whole');
    }
  });

  test('gc forgets old runs with the documents that cite them, and spares what the newest test cites', async () => {
    const backend = make();
    const store = await open(backend);
    const runs = [runOf(1, a), runOf(2, b), runOf(3)];
    for (const run of runs) await store.retain(...run);
    const ids = runs.map(([{ run }]) => run.run_id);
    const testOf = (n) => ({
      subject: 'w',
      binding_id: digestBytes(`${n}`),
      tested_at: `${n}`,
      scenarios: [{ run_id: ids[n] }],
    });
    for (const n of [1, 0]) await store.qualifications.put(testOf(n));
    const frontier = await store.documents.put(
      withId('frontier_id', { schema: 'adit.frontier.v1', attention: ids[0] }),
    );
    await store.documents.markLatest('/r', frontier.frontier_id);
    expect(await store.documents.get(await store.documents.latest('/r'))).toEqual(frontier);
    expect(await store.qualifications.of(['w', 'other'])).toEqual([testOf(1), testOf(0)]);

    expect(await gc(backend, { keep: 1 })).toMatchObject({ runs_retained: 2, runs_forgotten: 1 });
    const index = await store.runIndex();
    expect((await index.entries()).map(({ run_id }) => run_id)).toEqual([ids[2], ids[1]]);
    expect([await index.resolve('last'), await index.resolve(hexOf(ids[1]).slice(0, 8))]).toEqual([ids[2], ids[1]]);
    expect(await store.qualifications.of(['w'])).toEqual([testOf(1)]);
    const left = await Promise.all(['documents', 'latest', 'blobs'].map((name) => backend.list(name)));
    expect(left).toEqual([[], [], [hexOf(b.info.artifact_id)]]);
  });

  test('a newer format is refused, even if it could not be read at first', async () => {
    const backend = make();
    await write(backend, 'adit-store.json', '{"format":3}');
    await expect(open(backend)).rejects.toThrow('has format 3');
    let calls = 0;
    const store = await open(failing(backend, () => calls++ === 0));
    await expect(store.retain(...runOf(1, a))).rejects.toThrow('has format 3');
    expect([text(await backend.read('adit-store.json')), await backend.list('blobs')]).toEqual(['{"format":3}', []]);
  });

  test('a place that is no store is not swept, nor used if it holds lookalikes', async () => {
    const backend = make();
    expect(await gc(backend)).toMatchObject({ files_removed: 0 });
    await write(backend, 'notes/today', 'mine');
    await expect(gc(backend)).rejects.toThrow('so nothing is removed');
    await write(backend, fileOf(a), 'mine');
    await expect(open(backend)).rejects.toThrow(`holds ${fileOf(a)}`);
  });
});

test('a memo opens from a path, writes only in a store of its format, and is swept', async () => {
  const newer = writeFiles(folder(), { 'adit-store.json': '{"format":3}' });
  new FolderMemo(newer).put('key', Buffer.from('value'));
  expect(Object.keys(snapshot(newer))).toEqual(['adit-store.json']);

  const root = folder();
  const memo = new FolderMemo(root);
  memo.put('key', Buffer.from('value'));
  expect(readdirSync(root)).toEqual([]);
  await (await open(folderBackend(root))).prepare();
  memo.put('key', Buffer.from('value'));
  await gc(folderBackend(root), { keep: 1 });
  expect(text(new FolderMemo(root).get('key'))).toBe('value');
  await gc(folderBackend(root), { keep: 0 });
  expect(memo.get('key')).toBeUndefined();
});

test('only a small relation is decoded to be cached', async () => {
  const decoded = [];
  const output = (name, rows) => ({
    info: { rows },
    async value() {
      decoded.push(name);
      return Frame.fromRows({ kind: 'relation', columns: { n: { type: 'int' } }, key: [] }, []);
    },
  });
  const outputs = { small: output('small', 1_000), large: output('large', 1_001), record: output('record', 1) };
  const relation = { kind: 'relation', columns: { n: { type: 'int' } } };
  const types = { small: relation, large: relation, record: { kind: 'record' } };
  await remember({ putAction: async () => {} }, {}, types, { outputs, omissions: [] });
  expect(decoded).toEqual(['small']);
});
