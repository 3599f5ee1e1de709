import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runWorkload } from '../../lib/index.js';
import { estimate } from '../../operations/advice/judge.js';
import { FEATURES } from '../../operations/advice/model/feature-list.js';
import { likelihoodOf } from '../../operations/advice/model/trees.js';
import { TRAINED_FEATURES } from '../../operations/advice/model/weights.js';
import { replay } from '../../operations/advice/replay.js';
import { openClone } from '../../scripts/train/site.js';
import { clone, folder, listFiles, repository } from '../support/rig.js';
import { writtenHistory } from '../support/written-histories.js';

const check = async (repo, store, parameters) => (await runWorkload('check', { repo, store, parameters })).run;

test('the weights were trained on these features', () => {
  expect(TRAINED_FEATURES).toEqual(FEATURES.map(({ name }) => name));
});

test('a likelihood is the logistic function of a score', () => {
  for (const logOdds of [-12, -3, 0, 0.5, 8])
    expect(likelihoodOf(1_024 * logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 5);
});

test.each([1, 2, 3])('neither the future nor the hidden file reaches a feature, in history %i', async (seed) => {
  const commits = writtenHistory(seed, 40);
  const { site, timeline, landings } = await openClone((await repository(commits)).path);
  let compared = 0;
  for await (const { landing, edits, scene } of replay(
    site,
    timeline,
    landings.slice(10),
    ({ landed }) => landed % 3 === 0,
  )) {
    const hidden = edits.find(({ status }) => status === 'M');
    if (edits.length < 2 || !hidden) continue;
    const inReplay = estimate(
      scene,
      edits.filter((edit) => edit !== hidden),
    );

    // In this repository there is no later commit, and the hidden file's edit was never made.
    const { [hidden.path]: _, ...write } = commits[landing.landed].write;
    const { path } = await repository([...commits.slice(0, landing.landed), { ...commits[landing.landed], write }]);
    const { features } = (await check(path, false, { base: 'HEAD~1', features: true })).outputs;
    expect(new Map(features.map((row) => [row.path, FEATURES.map(({ name }) => row[name])]))).toEqual(
      new Map(Array.from(inReplay, ([path, it]) => [path, [...it.features]])),
    );
    compared += features.length;
  }
  expect(compared).toBeGreaterThan(20);
});

test('warm equals cold, wherever the cache has been and whatever it has lost', async () => {
  const { path } = await repository(writtenHistory(5, 100));
  const store = folder();
  const thresholds = new Set();
  for (const [turn, back] of [60, 59, 30, 0, 45, 10, 1].entries()) {
    const parameters = { rev: `HEAD~${back}`, base: `HEAD~${back + 1}`, features: true };
    const warm = await check(path, store, parameters);
    expect(warm).toEqual(await check(path, false, parameters));
    thresholds.add(warm.outputs.receipt.threshold_permille);
    const lost = listFiles(join(store, 'memo')).filter((_, at) => turn > 2 && at % 4 === turn % 4);
    for (const name of lost) rmSync(join(store, 'memo', name));
  }
  expect(thresholds.size).toBeGreaterThan(2);
});

test('the backtest warns of what `check` would have, commit by commit', async () => {
  const { path } = await repository([
    ...writtenHistory(5, 12),
    { write: ['p.js', 'q.js'], repeat: 6 },
    { write: ['p.js'] },
    { write: ['p.js', 'q.js'] },
  ]);
  const { alarm } = (await runWorkload('backtest', { repo: path, store: false, parameters: { events: 3 } })).run
    .outputs;
  const runs = await Promise.all(
    [0, 1, 2, 3].map((back) => check(path, false, { rev: `HEAD~${back}`, base: `HEAD~${back + 1}` })),
  );
  expect(runs.map(({ outputs }) => outputs.warnings.length)).toEqual([0, 1, 0, 0]);
  expect(alarm).toMatchObject({ complete_commits: 4, false_alarm_permille: 250 });
});

test('a blobless clone is judged by what it has, and says what it lacked', async () => {
  const { path } = await repository([{ write: ['a.js', 'b.js'], repeat: 8 }, { write: ['a.js'] }]);
  const run = await check(clone(path, '--filter=blob:none'), false, { base: 'HEAD~1' });
  expect([run.completeness, run.outputs.warnings[0].path]).toEqual(['partial', 'b.js']);
  expect(run.omissions.map(({ reason }) => reason)).toContainEqual(
    expect.stringContaining('Changed files whose text was not read'),
  );
});

test('a partial clone counts only the earlier patches whose blobs it lacks', async () => {
  const texts = ['\0binary', 'one\n', 'long\n'.repeat(1_000), 'two\n', 'three\n'];
  const { path } = await repository(texts.map((text) => ({ write: { 'src/a.js': text } })));
  const lacking = async (filter) => {
    const { omissions } = await check(clone(path, `--filter=${filter}`), false, { base: 'HEAD~1' });
    return omissions.map(({ reason, omitted_count }) => `${omitted_count} ${reason}`);
  };
  expect(await lacking('blob:limit=1m')).toEqual([]);
  expect(await lacking('blob:limit=1k')).toContainEqual(
    expect.stringMatching(/^2 Earlier patches that were not compared/),
  );
});
