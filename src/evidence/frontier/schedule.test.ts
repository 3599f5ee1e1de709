import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { loadHasher } from '../../kernel/core/digest.js';
import { schedule } from './schedule.js';

beforeAll(loadHasher);

const row = (work_id, priority, cost, readiness = 'ready') => ({ work_id, priority, cost, readiness });
const decide = (rows, max_units, max_cost, assessment = 'open') =>
  schedule({ frontier_id: 'f', rows, assessment }, { max_units, max_cost });

test('rows go by priority, cost and id, and one that does not fit is skipped for a cheaper one', () => {
  const rows = [
    row('e', 1, 1),
    row('d', 5, 1),
    row('c', 5, 1),
    row('b', 5, 9),
    row('a', 9, 4),
    row('z', 99, 1, 'blocked'),
  ];
  expect(decide(rows, 4, 7)).toMatchObject({
    selected: ['a', 'c', 'd', 'e'],
    skipped: ['b'],
    deferred: ['z'],
    cost: 7,
  });
  expect(decide(rows, 2, 3)).toMatchObject({ selected: ['c', 'd'], skipped: ['a'], deferred: ['z', 'b', 'e'] });
});

test.each([
  ['selected', [row('a', 1, 2)], 'open'],
  ['budget_exhausted', [row('a', 1, 3)], 'open'],
  ['no_ready_work', [row('a', 1, 1, 'blocked')], 'open'],
  ['frontier_converged', [], 'converged'],
  ['frontier_inconclusive', [], 'inconclusive'],
])('the outcome %s', (outcome, rows, assessment) => {
  expect(decide(rows, 1, 2, assessment).outcome).toBe(outcome);
});

test('a decision keeps its budget, accounts for every row, and does not depend on their order', () => {
  const shapes = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 5 }), fc.constantFrom('ready', 'blocked')));
  const property = fc.property(shapes, fc.integer({ min: 1, max: 4 }), fc.nat(9), (shapes, units, cost) => {
    const rows = shapes.map((shape, id) => row(String(id), ...shape));
    const decision = decide(rows, units, cost);
    const { selected, skipped, deferred } = decision;
    expect(selected.length <= units && selected.reduce((sum, id) => sum + rows[id].cost, 0) <= cost).toBe(true);
    expect([...selected, ...skipped, ...deferred].sort()).toEqual(rows.map(({ work_id }) => work_id).sort());
    expect(decide(rows.toReversed(), units, cost)).toEqual(decision);
  });
  fc.assert(property, { seed: 8 });
});
