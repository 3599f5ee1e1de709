import { expect, test } from 'vitest';
import { testWorkloads } from '../lib/index.js';

// These run from the source, and not the build, so that mutants.json needs no build for each mutant.
test.each(['cochange-score', 'cochange-select', 'git-resolve', 'cochange'])('%s qualifies', async (id) => {
  const [{ verdict, scenarios }] = await testWorkloads(id, { store: false });
  expect(scenarios.filter((scenario) => scenario.verdict !== 'EQUAL').map(({ name }) => name)).toEqual([]);
  expect(verdict).toBe('EQUAL');
});
