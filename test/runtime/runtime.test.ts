import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableFromIPC } from 'apache-arrow';
import { beforeAll, expect, test } from 'vitest';
import { Frame, runWorkload, verifyManifests } from '../../lib/index.js';
import { clone, folder, howNodesRan, repository, SMALL, SMALL_PAIRS, writeFiles } from '../support/rig.js';

let small;
beforeAll(async () => {
  small = await repository(SMALL);
});
const cochange = (store, options = {}) => runWorkload('cochange', { repo: small.path, store, ...options });

test('a run gives frames, Arrow files and manifests', async () => {
  const { outputs, manifests, artifacts, run } = await cochange(false);
  expect(outputs.pairs).toBeInstanceOf(Frame);
  expect(outputs.pairs.rows()).toEqual(SMALL_PAIRS);
  const file = artifacts.find(({ info }) => info.artifact_id === run.nodes.at(-1).outputs.pairs);
  expect(tableFromIPC(file.bytes).get(0).toJSON()).toEqual({ file_a: 'a', file_b: 'b', support: 5n, occurrences: 5n });
  expect(Object.values(manifests).map(verifyManifests)).toEqual(Array(4).fill({ valid: true }));
  expect(run.capabilities.tools).toEqual([
    { id: 'git', version: expect.stringMatching(/^\d+\.\d+/) },
    { id: 'polars', version: '0.24.1' },
  ]);
  const { result } = manifests.extract;
  expect(result.lineage.map(({ kind }) => kind)).toEqual(['implementation', 'provider', 'tool']);
  expect(result.consumption).toMatchObject({ files: 3, rows: 13, observed_time_ms: null });
});

test('changing only the cap runs only the probe and the select node', async () => {
  const store = folder();
  expect(howNodesRan(await cochange(store))).toEqual({
    resolve: 'probed',
    extract: 'computed',
    score: 'computed',
    select: 'computed',
  });
  const capped = await cochange(store, { parameters: { cap: 1 } });
  expect(howNodesRan(capped)).toEqual({ resolve: 'probed', extract: 'reused', score: 'reused', select: 'computed' });
  expect(capped.run.outputs.pairs).toEqual(SMALL_PAIRS.slice(0, 1));
});

test('a node whose inputs came out the same is not run again', async () => {
  const store = folder();
  await cochange(store);
  const wider = await cochange(store, { parameters: { window: 'all' } });
  expect(howNodesRan(wider)).toEqual({ resolve: 'probed', extract: 'computed', score: 'reused', select: 'reused' });
  expect(howNodesRan(await cochange(store, { cache: false })).score).toBe('uncached');
});

test('a node whose inputs came out otherwise is run again', async () => {
  const store = folder();
  await cochange(store);
  const narrower = await cochange(store, { parameters: { window: 3 } });
  expect(howNodesRan(narrower)).toMatchObject({ score: 'computed', select: 'computed' });
});

test('equal inputs of another completeness are not a hit, and incompleteness goes downstream once', async () => {
  const store = folder();
  const parameters = { allow_shallow: true, window: 3 };
  await cochange(store, { parameters });
  const shallow = await cochange(store, { parameters, repo: clone(small.path, '--depth', '4') });
  expect(howNodesRan(shallow).select).toBe('computed');
  expect(shallow.run.nodes.map(({ completeness }) => completeness)).toEqual([
    'complete',
    'partial',
    'partial',
    'partial',
  ]);
  expect(shallow.run.omissions).toEqual([expect.objectContaining({ node: 'extract', subject_id: small.ids.second })]);
  expect(shallow.manifests.select.result.omissions).toEqual(shallow.manifests.extract.result.omissions);
});

test('a requested limit is clamped, and shows in the request', async () => {
  const { manifests, run } = await cochange(false, { limits: { 'select.max_rows': 2, max_depth: 10 ** 9 } });
  const { requested_limits, effective_limits } = manifests.select.request;
  expect([requested_limits.max_depth, effective_limits.max_depth, effective_limits.max_rows]).toEqual([
    10 ** 9,
    1024,
    2,
  ]);
  expect(run).toMatchObject({
    completeness: 'truncated',
    outputs: { receipt: { pairs_emitted: 2, cap_bound: false } },
  });
});

test.each([
  ['score.max_rows', 'row_limit'],
  ['extract.max_files', 'file_limit'],
])('work past %s is refused, with that omission', async (limit, kind) => {
  const { run } = await cochange(false, { limits: { [limit]: 2 } });
  expect(run.finding).toMatchObject({ state: 'EVIDENCE_UNAVAILABLE', reason: 'LIMIT_EXCEEDED' });
  expect(run.omissions.map((omission) => omission.kind)).toEqual(['execution_failed', kind]);
});

test.each([
  ['missing', (file) => rmSync(file)],
  ['damaged', (file) => writeFileSync(file, 'ARROW1')],
])('a %s blob is a miss, and is mended', async (_, spoil) => {
  const store = folder();
  const first = await cochange(store);
  for (const name of readdirSync(join(store, 'blobs'))) spoil(join(store, 'blobs', name));
  const second = await cochange(store);
  expect(second.run).toEqual(first.run);
  expect(howNodesRan(second).select).toBe('computed');
  expect(howNodesRan(await cochange(store)).select).toBe('reused');
});

test('a store of a newer format is refused', async () => {
  const store = writeFiles(folder(), { 'adit-store.json': '{"format":3}' });
  await expect(cochange(store)).rejects.toThrow(/has format 3, and this adit reads format 2/);
  expect(readdirSync(store)).toEqual(['adit-store.json']);
});
