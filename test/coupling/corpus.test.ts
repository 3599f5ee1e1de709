import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aditJson } from '../support/rig.js';

const { ADIT_CORPUS_DATA: data, ADIT_CORPUS_REPOS: repos, ADIT_SLOW_TESTS: slow } = process.env;
if (!data || !repos) console.warn('Skipping the corpus tests: set ADIT_CORPUS_DATA and ADIT_CORPUS_REPOS to run them.');
else if (!slow) console.warn('Skipping the backtest of the corpus: set ADIT_SLOW_TESTS=1 to run it.');

const cases = ['dotenv', 'express', 'vite', 'git'].flatMap((name) => [
  [name, 'window_500', []],
  [name, 'whole_history', ['--window', 'all']],
]);

test.skipIf(!data || !repos).each(cases)('%s, %s, equals the expected file', async (name, window, flags) => {
  const expected = JSON.parse(readFileSync(join(data, `${name}.expected.json`), 'utf8'))[window];
  const { pairs, basis, receipt, excluded } = (await aditJson(['cochange', '--repo', join(repos, name), ...flags])).json
    .outputs;
  expect({
    extracted_transitions: basis.extracted_transitions,
    excluded_events: excluded.length,
    pairs_before_cap: receipt.pairs_before_cap,
    pairs,
  }).toEqual(expected);
});

/** Seed AP and forgot MRR in thousandths, as measured independently of adit. */
const BASELINES = {
  dotenv: { frequent: [450, 414], tarmaq: [627, 584] },
  express: { frequent: [586, 566], tarmaq: [707, 697] },
  vite: { frequent: [168, 149], tarmaq: [425, 428] },
  git: { frequent: [20, 16], tarmaq: [258, 260] },
};

test.skipIf(!data || !repos || !slow)('the backtest reproduces the baselines, and adit beats them', async () => {
  const results = [];
  for (const [name, baselines] of Object.entries(BASELINES)) {
    const { scores, alarm } = (await aditJson(['backtest', '--repo', join(repos, name)])).json.outputs;
    const by = Object.fromEntries(scores.map((it) => [it.method, [it.seed_ap_permille, it.forgot_mrr_permille]]));
    for (const measure of [0, 1]) {
      for (const method of ['frequent', 'tarmaq'])
        expect(Math.abs(by[method][measure] - baselines[method][measure]), `${name} ${method}`).toBeLessThanOrEqual(5);
      expect(by.adit[measure], name).toBeGreaterThan(by.tarmaq[measure]);
    }
    expect(alarm.false_alarm_permille, name).toBeLessThanOrEqual(80);
    results.push({ ...alarm, seed: by.adit[0], forgot: by.adit[1] });
  }
  const mean = (name) => results.reduce((sum, result) => sum + result[name], 0) / results.length;
  expect(mean('seed')).toBeGreaterThanOrEqual(580);
  expect(mean('forgot')).toBeGreaterThanOrEqual(620);
  expect(mean('false_alarm_permille')).toBeLessThanOrEqual(60);
  // These files hold only a counter, which misleads a model that reads diffs. docs/reference/accuracy.md measures real text.
  expect(mean('caught_permille')).toBeGreaterThanOrEqual(130);
});

test.skipIf(!data || !repos)("core source pairs lead vite's coupling", async () => {
  const { pairs } = (await aditJson(['coupling', '--repo', join(repos, 'vite')])).json.outputs;
  const isCore = ({ file_a, file_b }) => [file_a, file_b].every((path) => path.startsWith('packages/vite/src/'));
  expect(pairs.slice(0, 5).every(isCore)).toBe(true);
  expect(pairs.filter(isCore).length).toBeGreaterThanOrEqual(15);
});
