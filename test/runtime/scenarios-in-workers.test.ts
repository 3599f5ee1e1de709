import { expect, test } from 'vitest';
import { aditJson } from '../support/rig.js';
import { RG } from '../support/ripgrep.js';

test('every scenario passes with each action sent through JSON to another process', async () => {
  const { json } = await aditJson(['workloads', 'test'], { env: { ADIT_WORKERS: 'always' } });
  const scenarios = json.subjects.flatMap(({ subject, scenarios }) => scenarios.map((it) => ({ subject, ...it })));
  expect(scenarios.length).toBeGreaterThan(170);
  // The optional ones need ripgrep.
  expect(scenarios.filter(({ verdict, required }) => verdict !== 'EQUAL' && (required || RG))).toEqual([]);
}, 600_000);
