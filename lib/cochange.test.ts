import { expect, test } from 'vitest';
import { clone, folder, repository, SMALL } from '../test/support/rig.js';
import { mine, runWorkload, score, select } from './index.js';

const observed = (files, state = 'QUALIFYING_RELATIONSHIP_OBSERVED') => ({
  finding: { state, reason: 'MINED', detail: '' },
  completeness: 'complete',
  omissions: [],
  basis: { available_transitions: files.length, extracted_transitions: files.length, window_truncated: false },
  events: files.map((names, position) => ({ commit: `c${position}`, position, files: names })),
});

test('the three stages give what the workload gives', async () => {
  const { path } = await repository([...SMALL, { write: ['big{1..51}'] }]);
  const { run } = await runWorkload('cochange', {
    repo: path,
    store: false,
    parameters: { cap: 2, window: 5, min_support: 2 },
  });
  const { finding, completeness, omissions, ...outputs } = select(
    score(await mine(path, { window: 5 }), { min_support: 2 }),
    { cap: 2 },
  );
  expect(outputs).toEqual(run.outputs);
  expect([finding.state, completeness, omissions.length]).toEqual([run.finding.state, 'truncated', 1]);
});

test('mine returns the state instead of throwing, and the later stages keep it', async () => {
  const shallow = clone((await repository(SMALL)).path, '--depth', '1');
  for (const [repo, reason] of [
    [folder(), 'NO_REPOSITORY'],
    [shallow, 'SHALLOW_CLONE'],
  ]) {
    const selection = select(score(await mine(repo)));
    expect(selection.finding).toMatchObject({ state: 'NOT_MINED', reason });
    expect(selection.basis).not.toHaveProperty('basis_revision');
  }
  expect(select(score(await mine(shallow, { allow_shallow: true }))).finding.reason).toBe('INCOMPLETE_EVIDENCE');
});

test('score goes by the state, not by whether there are events', () => {
  const events = Array(3).fill(['a', 'b']);
  expect(score(observed(events, 'EVIDENCE_UNAVAILABLE'))).toMatchObject({
    finding: { state: 'EVIDENCE_UNAVAILABLE' },
    pairs: [],
  });
  expect(score(observed([])).finding.state).toBe('MINED_NO_QUALIFYING_RELATIONSHIP');
});

test('score and select leave their input as it was', () => {
  const observations = observed(Array(3).fill(['b', 'c', 'a', 'a']));
  const before = structuredClone(observations);
  const scored = score(observations);
  const scoredBefore = structuredClone(scored);
  expect(select(scored).pairs.map((pair) => pair.file_a + pair.file_b)).toEqual(['ab', 'ac', 'bc']);
  expect([observations, scored]).toEqual([before, scoredBefore]);
});

test('weighted support is within 1e-6 of the real value over a long history', () => {
  const files = Array.from({ length: 20_000 }, (_, at) => [
    'a',
    'b',
    ...Array.from({ length: at % 14 }, (_, n) => `f${n}`),
  ]);
  const real = files.reduce((sum, names, at) => sum + Math.min(1, 10 / names.length) * 2 ** (-(19_999 - at) / 250), 0);
  const [pair] = score(observed(files)).pairs;
  expect(pair).toMatchObject({ file_a: 'a', file_b: 'b', support: 20_000 });
  expect(Math.abs(pair.weighted_support_e12 / 1e12 - real)).toBeLessThan(1e-6);
});

test('pairs are whole when the join is split into batches', () => {
  const names = Array.from({ length: 50 }, (_, n) => `f${n}`);
  const { pairs } = score(observed(Array(1_700).fill(names)));
  expect(pairs).toHaveLength(1_225);
  expect(pairs.every((pair) => pair.support === 1_700 && pair.occurrences === 1_700)).toBe(true);
});

test('bad options throw, with their name', async () => {
  const scored = score(observed([['a', 'b']]));
  expect(() => select(scored, { min_support: 2 })).toThrow(/scoring kept only pairs with support 3/);
  expect(() => select(scored, { cap: 0 })).toThrow(/^cap: expected/);
  expect(() => score(Promise.resolve())).toThrow('expected the result of mine');
  expect(() => select(observed([]))).toThrow('expected the result of score');
  await expect(runWorkload('cochange', { rev: 'HEAD~1' })).rejects.toThrow('unknown option "rev"');
  await expect(mine('.', { window: 0 })).rejects.toThrow(/^window: expected/);
  await expect(mine('.', { windw: 1 })).rejects.toThrow(/unknown parameter "windw"/);
});
