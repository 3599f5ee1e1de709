import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { step, toCommits } from '../support/histories.js';
import { blocksOf } from '../support/manual.js';
import { adit, aditJson, clone, git, repository, writeFiles } from '../support/rig.js';

const outputsOf = async (...args) => (await aditJson(args)).json.outputs;
const BODY = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join('');

describe('typed paths', () => {
  const HISTORY = [
    { write: ['lib/response.js', 'lib/old.js', 'lib/gone.js', 'History.md'], repeat: 3 },
    { rename: { 'lib/old.js': 'lib/request.js' }, delete: ['lib/gone.js'] },
  ];
  const checkout = async () => clone((await repository(HISTORY)).path);

  test('a folder means its files, and a path is relative to where you are', async () => {
    const repo = await checkout();
    const { json } = await aditJson(['impact', '.'], { cwd: join(repo, 'lib') });
    expect(json.outputs.query.map(({ path }) => path)).toEqual(['lib/request.js', 'lib/response.js']);
    expect(json.outputs.suggestions.map(({ path }) => path)).toEqual(['History.md']);
  });

  test.each([
    ['lib/respnose.js', 'Did you mean "lib/response.js"?'],
    ['response.js', 'Did you mean "lib/response.js"?'],
    ['history.md', 'Did you mean "History.md"?'],
    ['lib/gone.js', 'has been deleted'],
    ['../elsewhere', 'outside the repository'],
  ])('%s is an error', async (typed, message) => {
    const { status, stderr } = await adit(['impact', typed], { cwd: await checkout() });
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  test('an old name leads to the file, and a new file has no history yet', async () => {
    const cwd = writeFiles(await checkout(), { 'fresh.py': '' });
    expect((await adit(['impact', 'lib/old.js'], { cwd })).stdout).toContain('lib/old.js is now lib/request.js');
    expect(await adit(['impact', 'fresh.py'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('no history yet for fresh.py'),
    });
  });
});

describe('without blobs', () => {
  const HISTORY = [
    { write: { 'edited.js': BODY, 'moved.js': 'same\n', 'partner.js': null } },
    { write: { 'edited.js': `${BODY}1\n`, 'moved.js': 'same 1\n', 'partner.js': null } },
    { rename: { 'moved.js': 'moved2.js' } },
    { delete: ['edited.js'], write: { 'edited2.js': `${BODY}2\n` } },
    { write: { 'edited2.js': `${BODY}3\n`, 'moved2.js': 'same 2\n', 'partner.js': null } },
  ];
  async function supports(repo) {
    const { json } = await aditJson(['impact', 'partner.js', '--repo', repo]);
    const { completeness, omissions, outputs } = json;
    return [completeness, omissions, Object.fromEntries(outputs.suggestions.map((it) => [it.path, it.support]))];
  }
  const saysSo = [expect.objectContaining({ omitted_count: 1, reason: expect.stringContaining('only exact renames') })];

  test('a blobless clone follows exact renames, says so, and fetches nothing', async () => {
    const { path } = await repository(HISTORY);
    expect(await supports(path)).toEqual(['complete', [], { 'edited2.js': 3, 'moved2.js': 3 }]);
    const blobless = clone(path, '--bare', '--filter=blob:none');
    const objects = git(blobless, 'count-objects -v');
    const lacksRoles = expect.objectContaining({ reason: expect.stringMatching(/role is by their path alone/) });
    expect(await supports(blobless)).toEqual(['partial', [...saysSo, lacksRoles], { 'edited2.js': 1, 'moved2.js': 3 }]);
    expect(git(blobless, 'count-objects -v')).toBe(objects);
    // git itself fetches the blobs that it needs for this.
    git(blobless, 'log -p');
    expect(await supports(blobless)).toEqual(['complete', [], { 'edited2.js': 3, 'moved2.js': 3 }]);
  });

  test('a lost blob gives a partial answer, which is not cached', async () => {
    const { path } = await repository([...HISTORY, { write: ['lost'] }]);
    const loose = clone(path, '--bare');
    rmSync(join(loose, 'objects/pack'), { recursive: true });
    const unpack = () =>
      git(path, [
        '-c',
        `alias.copy=!git pack-objects -q --all --stdout </dev/null | git -C ${loose} unpack-objects -q`,
        'copy',
      ]);
    unpack();
    const blob = git(path, 'rev-parse HEAD~2:edited2.js');
    rmSync(join(loose, 'objects', blob.slice(0, 2), blob.slice(2)));
    const run = async () =>
      (await aditJson(['impact', 'partner.js', '--repo', loose, '--store', join(loose, 's')])).json;
    expect(await run()).toMatchObject({ completeness: 'partial', omissions: saysSo });
    unpack();
    expect((await run()).completeness).toBe('complete');
  });
});

test('no method of the backtest sees the future: later commits leave earlier scores as they were', async () => {
  const scores = async (repo, rev) =>
    (await runWorkload('backtest', { repo, store: false, parameters: { rev } })).run.outputs.events;
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 20, maxLength: 30 }),
      fc.integer({ min: 1, max: 8 }),
      async (steps, cut) => {
        const { path } = await repository(toCommits(steps).commits);
        const earlier = await scores(path, `HEAD~${cut}`);
        expect((await scores(path, 'HEAD')).filter(({ position }) => position < steps.length - cut)).toEqual(earlier);
        compared += earlier.length;
      },
    ),
    { numRuns: 8 },
  );
  expect(compared).toBeGreaterThan(100);
});

test('nor the commit that it predicts: a pair that changes for the first time is a miss', async () => {
  const { path } = await repository([
    { write: { 'one/p': 'apple\n' } },
    { write: { 'two/q': 'bridge\n' } },
    { write: { 'one/p': 'candle\n', 'two/q': 'dragon\n' } },
  ]);
  const { scores } = await outputsOf('backtest', '--repo', path);
  expect(scores.filter(({ method }) => method !== 'frequent').map((it) => it.seed_hit_permille)).toEqual([0, 0, 0]);
});

test("the backtest scores what `impact` would have answered at the commit's parent", async () => {
  const { path } = await repository([
    { write: ['a', 'x'], repeat: 5 },
    { write: ['a', 'b'], repeat: 1 },
    { write: ['a', 'y'], repeat: 3 },
    { write: ['a', 'b'] },
  ]);
  const rankOf = async (asked, wanted) =>
    (await outputsOf('impact', asked, '--repo', path, '--rev', 'HEAD~1')).suggestions.find((it) => it.path === wanted)
      .rank;
  const mean = (1 / (await rankOf('a', 'b')) + 1 / (await rankOf('b', 'a'))) / 2;
  const { scores } = await outputsOf('backtest', '--repo', path, '--events', '1');
  expect(mean).toBeLessThan(1);
  expect(scores.find(({ method }) => method === 'adit').forgot_mrr_permille).toBe(Math.round(1_000 * mean));
});

describe('the config', () => {
  async function withConfig(text) {
    const { path } = await repository([{ write: ['src/a.js', 'src/b.js', 'CHANGELOG.md'], repeat: 4 }]);
    return adit(['impact', 'src/a.js', '--repo', writeFiles(path, { '.adit/config.yaml': text })]);
  }

  test('in the manual is valid, and its quiet pair is counted', async () => {
    const { stdout } = await withConfig(blocksOf('docs/reference/roles.md').find(({ kind }) => kind === 'yaml').text);
    expect(stdout).toContain('Left out: 1 file by config');
    expect(stdout).not.toContain('CHANGELOG.md');
  });

  test.each([
    ['quiet: [a, b]', /config\.yaml:1:9/],
    ['roles: { tests: [a] }', /config\.yaml:1:10.*\n.*"test"/],
    ['exclude: ["*a*a*a*a*a*a*a"]', /config\.yaml:1:11.*6 stars/s],
    ['commits: { bot: { ids: [xyz] } }', /config\.yaml:1:25/],
  ])('%s is refused at its place', async (text, message) => {
    expect(await withConfig(text)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});
