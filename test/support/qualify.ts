import { expect } from 'vitest';
import { testWorkloads } from '../../lib/index.js';

/** Runs the scenarios of a workload or an operation from the source, so that a mutant in mutants.json needs no build. */
export async function expectToQualify(id) {
  const [{ verdict, scenarios }] = await testWorkloads(id, { store: false });
  expect(scenarios.filter((scenario) => scenario.verdict !== 'EQUAL').map(({ name }) => name)).toEqual([]);
  expect(verdict).toBe('EQUAL');
}
