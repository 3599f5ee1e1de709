import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { diffRuns, exportRun, runWorkload, verifyRun } from '../../lib/index.js';
import { checksum } from '../../src/kernel/core/checksum.js';
import { hexOf, withId } from '../../src/kernel/core/digest.js';
import { canonicalJson } from '../../src/kernel/core/json.js';
import {
  adit,
  aditJson,
  clone,
  folder,
  git,
  listFiles,
  repository,
  SMALL,
  snapshot,
  watchGit,
  writeFiles,
} from '../support/rig.js';

async function setUp() {
  const { path: repo, ids } = await repository(SMALL);
  const store = folder();
  const cochange = (options = {}) => runWorkload('cochange', { repo, store, ...options });
  const runs = (args, options = {}) => aditJson(['runs', ...args, '--store', store], options);
  return { repo, ids, store, cochange, runs };
}

function exported(result) {
  const out = folder();
  exportRun(result, out);
  return out;
}

test('list and show find a run by id, prefix or last, and show the same bytes', async () => {
  const { cochange, runs, store } = await setUp();
  const [first, second] = [await cochange(), await cochange({ parameters: { cap: 1 } })];
  expect((await runs(['list'])).json.runs.map(({ run_id }) => run_id)).toEqual([second.run.run_id, first.run.run_id]);
  for (const name of [first.run.run_id, hexOf(first.run.run_id).slice(0, 8), exported(first)]) {
    expect((await runs(['show', name])).stdout).toBe(`${canonicalJson(first.run)}\n`);
  }
  const out = folder();
  const shown = await adit(['runs', 'show', 'last', '--store', store, '--out', out]);
  expect(shown.stdout).toMatch(/Showing 1 of 3 rows.*select +cochange-select@1 +truncated/s);
  expect(snapshot(out)).toEqual(snapshot(exported(second)));
  expect(await adit(['runs', 'show', 'zzz', '--store', store])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('runs list'),
  });
});

test('diff goes from the source to the target, and is inconclusive where a side was cut', async () => {
  const { cochange, store } = await setUp();
  const ids = [];
  for (const parameters of [{ rev: 'HEAD~1' }, {}, { cap: 1 }]) ids.push((await cochange({ parameters })).run.run_id);
  const { verdict, deltas } = await diffRuns(ids[0], ids[1], { store });
  expect([verdict, deltas[0].counts]).toEqual([
    'DIFFERENT',
    { inserted: 2, deleted: 0, modified: 1, reordered: 0, unchanged: 0 },
  ]);
  expect((await diffRuns(ids[1], ids[1], { store })).verdict).toBe('EQUAL');
  const { stdout } = await adit(['runs', 'diff', ids[1], ids[2], '--store', store]);
  expect(stdout).toMatch(/^INCONCLUSIVE.*TARGET \w+ is truncated\n {2}- file_a="a" file_b="c".*cap 50 -> 1/s);
});

describe('verify', () => {
  let made;
  let result;
  beforeAll(async () => {
    made = await setUp();
    result = await made.cochange({ parameters: { cap: 2 } });
  });

  /** An export whose run.json was changed and then given a fitting id, as a forger would. */
  function forged(change) {
    const out = exported(result);
    const { run_id: _, ...run } = structuredClone(result.run);
    change(run, out);
    writeFileSync(join(out, 'run.json'), canonicalJson(withId('run_id', run)));
    return out;
  }

  test('fails, naming the file, when any one byte of any file is changed, added or taken away', async () => {
    const out = exported(result);
    expect(await verifyRun(out)).toMatchObject({ verdict: 'verified', files: listFiles(out).length });
    for (const name of listFiles(out)) {
      const bytes = readFileSync(join(out, name));
      const flipped = [0, 7, 0.3, 0.6, bytes.length - 1].map((at) => {
        const copy = Buffer.from(bytes);
        copy[at > 0 && at < 1 ? Math.floor(at * bytes.length) : at] ^= 1;
        return copy;
      });
      for (const changed of [...flipped, Buffer.concat([bytes, Buffer.from('\n')]), bytes.subarray(0, -1)]) {
        writeFileSync(join(out, name), changed);
        const { verdict, problems } = await verifyRun(out);
        expect([verdict, problems[0].file]).toEqual(['failed', name]);
      }
      writeFileSync(join(out, name), bytes);
    }
  });

  test('counts padding, even when the checksum was made to fit', async () => {
    const out = forged((run, at) => {
      const id = run.nodes.at(-1).outputs.pairs;
      const bytes = readFileSync(join(at, 'artifacts', hexOf(id)));
      // "ARROW1" is padded to eight bytes.
      bytes[7] = 1;
      writeFileSync(join(at, 'artifacts', hexOf(id)), bytes);
      run.artifact_files[id] = checksum(bytes);
    });
    expect((await verifyRun(out)).problems).toEqual([
      { file: expect.any(String), problem: 'is not the encoding of its own content' },
    ]);
  });

  test.each([
    [/other rows for "pairs"/, (run) => run.outputs.pairs.pop()],
    [/not its worst node's/, (run) => Object.assign(run, { completeness: 'complete' })],
    [/does not carry the omissions/, (run) => run.omissions.pop()],
    [/other parameters/, (run) => Object.assign(run.parameters, { cap: 3 })],
    [/finding/, (run) => Object.assign(run.finding, { state: 'MINED_NO_QUALIFYING_RELATIONSHIP' })],
    [/snapshot/, (run) => run.capabilities.tools.pop()],
    [/no adit.run.v1 document/, (run) => Object.assign(run, { nodes: 1 })],
    [/not the outputs upstream/, (run) => Object.assign(run.nodes.at(-1).inputs, { scores: 'score.excluded' })],
    [/another result/, (_, at) => cpSync(join(at, 'nodes/score'), join(at, 'nodes/select'), { recursive: true })],
    [/is missing/, (_, at) => rmSync(join(at, 'nodes/score/request.json'))],
    [/no part of the run/, (_, at) => writeFiles(at, { 'artifacts/more': '' })],
  ])('catches a broken binding: %s', async (problem, change) => {
    expect((await verifyRun(forged(change))).problems).toContainEqual({
      file: expect.any(String),
      problem: expect.stringMatching(problem),
    });
  });

  test('exits 0, 2 or 3, and --replay recounts at the commit that was mined', async () => {
    const out = exported(result);
    const moved = clone(made.repo);
    git(moved, 'commit --allow-empty -m later');
    const verify = (...args) => adit(['runs', 'verify', ...args, '--store', made.store]);
    expect(await verify('last', '--replay')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('a recount gives the same'),
    });
    expect((await verify(out, '--replay', '--repo', moved)).status).toBe(0);
    const elsewhere = (await repository([{ write: ['x'] }])).path;
    expect(await verify(out, '--replay', '--repo', elsewhere)).toMatchObject({
      status: 3,
      stdout: expect.stringContaining('UNKNOWN_REVISION'),
    });
    rmSync(join(out, 'run.json'));
    expect(await verify(out)).toMatchObject({ status: 2, stdout: expect.stringMatching(/run\.json +is missing/) });
  });

  test('--replay catches a run that is whole but wrong, and trusts no cache', async () => {
    const { store, runs } = await setUp();
    const { path: repo } = await repository([{ write: ['a', 'z'], repeat: 3 }]);
    const lying = watchGit('case "$*" in *diff-tree*) "$GIT" "$@" | tr z y; exit;; esac');
    await adit(['cochange', '--repo', repo, '--store', store], lying);
    expect((await runs(['verify', 'last'])).status).toBe(0);
    const { status, json } = await runs(['verify', 'last', '--replay']);
    expect(status).toBe(2);
    expect(json.problems).toContainEqual({
      file: 'nodes/extract',
      problem: 'gives another "changes" when it is recounted',
    });
  });
});

describe('explain', () => {
  test('says why each node ran or was reused', async () => {
    const { cochange, runs } = await setUp();
    const why = async () => (await runs(['explain', 'last'])).json.nodes.map((node) => `${node.was}: ${node.why}`);
    await cochange();
    expect((await why())[1]).toBe('run: it had not run here before');
    await cochange({ parameters: { cap: 1 }, limits: { 'score.max_rows': 99 } });
    expect(await why()).toEqual([
      'run: a probe always runs',
      expect.stringMatching(/^reused/),
      'run: limit max_rows changed from 100000000 to 99',
      'run: parameter cap changed from 50 to 1',
    ]);
  });

  test('says along which edge a run is stale', async () => {
    const { cochange, runs, repo, ids } = await setUp();
    await cochange({ parameters: { window: 9 } });
    const edges = async (options = {}) =>
      (await runs(['explain', 'last'], options)).json.edges.map((it) => `${it.node} ${it.edge}: ${it.detail}`);
    expect((await runs(['explain', 'last'])).json.stale).toBe(false);
    const newerGit = watchGit('[ "$1" = --version ] && exec echo git version 9.0.0');
    expect((await edges(newerGit))[0]).toMatch(/^resolve capability_snapshot: tool git changed from .* to 9\.0\.0/);
    writeFiles(repo, { '.adit/config.yaml': 'defaults: { cap: 7, window: 2 }' });
    git(repo, `update-ref HEAD ${ids.second}`);
    expect(await edges()).toEqual([
      `resolve source_revision: the source moved from ${ids.last.slice(0, 12)} to ${ids.second.slice(0, 12)}`,
      'select parameter_set: parameter cap changed from 50 to 7',
    ]);
  });
});
