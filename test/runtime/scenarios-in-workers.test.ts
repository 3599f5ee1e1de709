import { expect, test } from 'vitest';
import { aditJson } from '../support/rig.js';
import { RG } from '../support/ripgrep.js';

const isWanted = Boolean(process.env.ADIT_SLOW_TESTS);
if (!isWanted) console.warn('Skipping the scenarios in workers: set ADIT_SLOW_TESTS=1 to run them.');

test.runIf(isWanted)(
  'every scenario passes with each action sent through JSON to another process',
  async () => {
    const { json } = await aditJson(['workloads', 'test'], { env: { ADIT_WORKERS: 'always' } });
    const scenarios = json.subjects.flatMap(({ subject, scenarios }) => scenarios.map((it) => ({ subject, ...it })));
    expect(scenarios.length).toBeGreaterThan(170);
    // The optional ones need ripgrep.
    expect(scenarios.filter(({ verdict, required }) => verdict !== 'EQUAL' && (required || RG))).toEqual([]);
  },
  600_000,
);
