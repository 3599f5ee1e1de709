import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import canonicalize from 'canonicalize';
import { blake3 } from 'hash-wasm';
import { beforeAll, describe, expect, test } from 'vitest';
import { verifyManifests } from '../../lib/index.js';
import {
  adit,
  aditJson,
  CLI,
  clone,
  folder,
  listFiles,
  repository,
  SMALL,
  SMALL_PAIRS,
  snapshot,
  start,
  watchGit,
  writeFiles,
} from '../support/rig.js';

let small;
beforeAll(async () => {
  small = await repository(SMALL);
});
const cochange = (...args) => ['cochange', '--repo', small.path, ...args];

describe('formats', () => {
  test('the table says what was found, over which commits, and what was cut', async () => {
    const { status, stdout, stderr } = await adit(cochange('--cap', '2', '--verbose'));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^3 pairs of files changed together at least 3 times in 5 commits\.\n/);
    expect(stdout).toContain('Showing 2 of 3 rows; --cap 3 gives the rest.');
    expect(stdout).toMatch(/\n +5 +5 {2}a +b\n +3 +5 {2}a +c\n\nTruncated result\. Pairs ranked below .*: 1 left out/);
    expect(stdout).toContain(small.ids.last.slice(0, 12));
  });

  test('JSON is one canonical line whose id covers the rest', async () => {
    const { stdout, json } = await aditJson(cochange());
    const { run_id, ...rest } = json;
    expect(stdout).toBe(`${canonicalize(json)}\n`);
    expect(run_id).toBe(`blake3:${await blake3(canonicalize(rest))}`);
    expect(json).toMatchObject({
      schema: 'adit.run.v1',
      completeness: 'complete',
      omissions: [],
      finding: { state: 'QUALIFYING_RELATIONSHIP_OBSERVED', reason: 'MINED' },
      outputs: { pairs: SMALL_PAIRS, excluded: [], basis: { basis_revision: small.ids.last } },
    });
  });

  test('CSV holds only rows, and says on stderr what it lacks', async () => {
    const { stdout, stderr } = await adit(cochange('--cap', '1', '--format', 'csv'));
    expect(stdout).toBe('file_a,file_b,support,occurrences\na,b,5,5\n');
    expect(stderr).toContain('2 left out');
  });

  test('Markdown has the sentences and the table', async () => {
    const { stdout } = await adit(cochange('--format', 'markdown'));
    expect(stdout).toContain('**3 pairs of files');
    expect(stdout).toContain('| ---: | ---: | --- | --- |\n| 5 | 5 | `a` | `b` |\n');
  });

  test('--select shows another output', async () => {
    expect((await adit(cochange('--select', 'basis'))).stdout).toMatch(/weighting\.half_life_events +250/);
    expect((await adit(cochange('--select', 'excluded', '--format', 'csv'))).stdout).toBe('commit,file_count\n');
  });

  test('an empty answer names the threshold', async () => {
    const { status, stdout } = await adit(cochange('--min-support', '6'));
    expect(status).toBe(0);
    expect(stdout).toMatch(/^No two files changed together at least 6 times \(--min-support 6\) in 5 commits\./);
  });

  test('a closed pipe is not an error', async () => {
    const running = start(process.execPath, [CLI, ...cochange()]);
    running.child.stdout.destroy();
    expect(await running).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('--out', () => {
  test('writes canonical documents that verify, and every artifact that they name', async () => {
    const out = join(folder(), 'run');
    const { json, stdout } = await aditJson(cochange('--cap', '1', '--out', out));
    expect(`${readFileSync(join(out, 'run.json'))}\n`).toBe(stdout);
    const named = new Set();
    for (const node of json.nodes) {
      const texts = ['operation', 'request', 'result'].map((name) =>
        readFileSync(join(out, 'nodes', node.id, `${name}.json`), 'utf8'),
      );
      const [operation, request, result] = texts.map((text) => JSON.parse(text));
      expect([operation, request, result].map((document) => canonicalize(document))).toEqual(texts);
      expect(verifyManifests({ operation, request, result })).toEqual({ valid: true });
      expect(result.result_id).toBe(node.result_id);
      for (const output of result.outputs) {
        named.add(output.artifact_id.slice('blake3:'.length));
        const kinds = result.dependencies
          .filter((edge) => edge.artifact_id === output.artifact_id)
          .map((edge) => edge.kind);
        expect(new Set(kinds).size).toBe(node.id === 'resolve' ? 7 : 8);
        expect(output.source_revision).toBe(small.ids.last);
      }
    }
    expect(listFiles(join(out, 'artifacts'))).toEqual([...named].sort());
    expect(JSON.stringify(snapshot(out))).not.toContain(process.env.ADIT_TEST_SCRATCH);
  });

  test('replaces an earlier export, and refuses a folder that holds anything else', async () => {
    const [reused, fresh] = [folder(), folder()];
    await adit(cochange('--cap', '1', '--out', reused));
    await adit(cochange('--out', reused));
    await adit(cochange('--out', fresh));
    expect(snapshot(reused)).toEqual(snapshot(fresh));

    for (const name of ['artifacts/notes.txt', 'nodes/web/result.json', 'run.json']) {
      const mine = writeFiles(folder(), { [name]: 'mine' });
      expect(await adit(cochange('--out', mine))).toMatchObject({ status: 1, stderr: expect.stringContaining(name) });
      expect(snapshot(mine)).toEqual({ [name]: 'mine' });
    }
  });
});

test('the bytes are the same for any clone, store, time zone, locale and number of jobs', async () => {
  const { path } = await repository([{ write: ['é', 'Z', 'a', 'f{1..9}'], repeat: 450 }, ...SMALL]);
  const store = folder();
  const runs = [];
  for (const [repo, flags, env] of [
    [path, ['--store', store, '--jobs', '1'], { TZ: 'UTC', LC_ALL: 'C' }],
    [path, ['--store', store], { TZ: 'Asia/Kathmandu', LC_ALL: 'tr_TR.UTF-8' }],
    [clone(path), ['--store', folder(), '--jobs', '4'], { LC_ALL: 'de_DE.UTF-8', POLARS_MAX_THREADS: '7' }],
    [clone(path, '--bare'), ['--store', store, '--no-cache'], {}],
  ]) {
    const out = folder();
    const { stdout } = await aditJson(['cochange', '--repo', repo, '--out', out, ...flags], { env });
    runs.push({ stdout, files: snapshot(out) });
  }
  expect(runs[0].stdout).toContain('"support":450');
  for (const run of runs) expect(run).toEqual(runs[0]);
});

test('500 events take a handful of git processes, and another --cap reads no history', async () => {
  const { path } = await repository([{ write: ['a', 'b', 'c'], repeat: 500 }]);
  const args = ['cochange', '--repo', path, '--store', folder(), '--jobs', '8'];
  const [cold, warm] = [watchGit(), watchGit()];
  expect((await aditJson(args, cold)).json.outputs.pairs[0].support).toBe(500);
  expect(cold.calls().length).toBeLessThanOrEqual(5);
  expect((await aditJson([...args, '--cap', '1'], warm)).json.outputs.pairs).toHaveLength(1);
  expect(warm.calls().filter((call) => !/--version|rev-parse/.test(call))).toEqual([]);
});

describe('no answer', () => {
  const damaged = (object) => repository({ commits: SMALL, damage: { label: 'second', object } });
  test.each([
    ['NO_REPOSITORY', 'NOT_MINED', /--repo/, async () => [folder()]],
    ['NO_REPOSITORY', 'NOT_MINED', /--repo/, async () => [join(folder(), 'absent')]],
    ['NO_COMMITS', 'NOT_MINED', /Commit first/, async () => [(await repository([])).path]],
    ['UNKNOWN_REVISION', 'NOT_MINED', /--rev/, async () => [small.path, '--rev', 'nowhere']],
    ['SHALLOW_CLONE', 'NOT_MINED', /git fetch --unshallow/, async () => [clone(small.path, '--depth', '2')]],
    ['MISSING_OBJECTS', 'EVIDENCE_UNAVAILABLE', /git fsck/, async () => [(await damaged('tree')).path]],
    ['MISSING_OBJECTS', 'EVIDENCE_UNAVAILABLE', /git fsck/, async () => [(await damaged('commit')).path]],
  ])('%s is %s, with a next step and exit 3 (%#)', async (reason, state, nextStep, arrange) => {
    const args = ['cochange', '--store', folder(), '--repo', ...(await arrange())];
    const { status, json, stdout } = await aditJson(args);
    expect(status).toBe(3);
    expect(json.finding).toEqual({ state, reason, detail: expect.stringMatching(nextStep) });
    expect(json.outputs).toEqual({});
    expect(json.nodes.at(-1)).toMatchObject({
      result_id: null,
      completeness: null,
      skipped_because: expect.stringContaining(reason),
    });
    expect(stdout).not.toContain(process.env.ADIT_TEST_SCRATCH);
    for (const format of ['table', 'csv']) {
      expect(await adit([...args, '--format', format])).toMatchObject({
        status: 3,
        stdout: '',
        stderr: expect.stringMatching(nextStep),
      });
    }
  });

  test('--strict refuses a truncated result', async () => {
    expect((await adit(cochange('--strict'))).status).toBe(0);
    expect(await adit(cochange('--strict', '--cap', '1'))).toMatchObject({
      status: 3,
      stderr: expect.stringContaining('truncated'),
    });
  });
});

test.each([
  [['--window', '0'], /--window: expected a positive whole number or "all", but got 0/],
  [['--window', 'abc'], /--window: .* but got "abc"/],
  [['--window', '1.5'], /--window/],
  [['--cap', '-1'], /--cap/],
  [['--jobs', '0'], /--jobs/],
  [['--repo', ''], /--repo is empty/],
  [['--format', 'jsno'], /Did you mean "json"/],
  [['--select', 'pair'], /Did you mean "pairs"/],
  [['--windw', '3'], /Did you mean --window/],
  [['--limit', 'max_row=3'], /Did you mean "max_rows"/],
  [['--limit', 'max_rows=0'], /at least 1/],
  [['--limit', 'max_dependencies=1'], /needs max_dependencies/],
  [['extra'], /too many arguments/],
])('%j is exit 1 with its cause', async (args, message) => {
  const { status, stdout, stderr } = await adit(cochange(...args));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

describe('the catalog', () => {
  test('`workloads run` is the long form, and global flags may come first', async () => {
    const long = await aditJson(['--repo', small.path, 'workloads', 'run', 'cochange', '--cap', '2']);
    expect(long.stdout).toBe((await aditJson(cochange('--cap', '2'))).stdout);
    expect((await adit(['workloads', 'run', 'cochang', '--cap', '2'])).stderr).toContain('Did you mean "cochange"');
  });

  test('lists and shows workloads and operations', async () => {
    expect((await aditJson(['workloads', 'list'])).json.workloads).toContainEqual(
      expect.objectContaining({ id: 'cochange' }),
    );
    expect((await adit(['workloads', 'show', 'cochange'])).stdout).toMatch(/select +cochange-select@1 +score\.scores/);
    expect((await adit(['operations', 'list', '--format', 'csv'])).stdout).toContain('git-resolve,1,probe,');
    const { json } = await aditJson(['operations', 'show', 'cochange-score']);
    expect(json.parameters).toEqual([expect.objectContaining({ name: 'min_support', default: 3 })]);
    expect((await adit(['cochange', '--help'])).stdout).toMatch(/--window <n\|all>/);
  });
});

describe('.adit/config.yaml', () => {
  const withConfig = async (text) => writeFiles((await repository(SMALL)).path, { '.adit/config.yaml': text });

  test('sets defaults that show in the run, and that flags override, from any folder', async () => {
    const cwd = join(
      await withConfig('defaults: { cap: 1, Min-Support: "2", window: }\nworkloads: { cochange: { cap: 2 } }\n'),
      'sub',
    );
    mkdirSync(cwd);
    expect((await aditJson(['cochange'], { cwd })).json.parameters).toMatchObject({ cap: 2, min_support: 2 });
    expect((await aditJson(['cochange', '--cap', '9'], { cwd })).json.parameters.cap).toBe(9);
  });

  test.each([
    ['defaults:\n  windw: 5\n', /config\.yaml:2:\d+: no workload has a parameter "windw"\nDid you mean "window"/],
    ['defaults:\n  window: 0\n', /config\.yaml:2:11: expected a positive/],
    ['workloads:\n  cochnge: {}\n', /config\.yaml:2:3: unknown workload "cochnge"/],
  ])('places a mistake: %j', async (text, message) => {
    expect(await adit(['cochange'], { cwd: await withConfig(text) })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
