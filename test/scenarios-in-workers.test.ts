import { expect, test } from 'vitest';
import { aditJson } from './support/rig.js';

test('every scenario passes with each action sent through JSON to another process', async () => {
  const { json } = await aditJson(['workloads', 'test'], { env: { ADIT_WORKERS: 'always' } });
  const scenarios = json.subjects.flatMap(({ subject, scenarios }) => scenarios.map((it) => ({ subject, ...it })));
  expect(scenarios.length).toBeGreaterThan(170);
  expect(scenarios.filter(({ verdict }) => verdict !== 'EQUAL')).toEqual([]);
}, 600_000);
