// Most work stays in one repository, so two large units share far less than independent files would. The question for
// them is whether they share more than if the shared work fell on units by how busy they are.
import { FEWEST_TO_TEST_CHANCE } from '../measures.js';
import type { Pair, Unit } from './pairs.js';

/** The sum, over all pairs of units in two repositories, of the product of their weights. */
function pairsAcross(units: readonly Unit[], weightOf: (unit: Unit) => number): number {
  const sums = new Map<number, number>();
  for (const unit of units) sums.set(unit.repository, (sums.get(unit.repository) ?? 0) + weightOf(unit));
  let [pairs, before] = [0, 0];
  for (const sum of sums.values()) {
    pairs += before * sum;
    before += sum;
  }
  return pairs;
}

/** Undefined if too few units share work to tell. `shared` holds the units of each item. */
export function rollUpTest(units: readonly Unit[], shared: readonly (readonly Unit[])[]) {
  if (new Set(shared.flat()).size < FEWEST_TO_TEST_CHANCE) return undefined;
  const meetings = shared.reduce((sum, some) => sum + pairsAcross(some, () => 1), 0);
  const ways = pairsAcross(units, ({ changes }) => changes);
  return ({ a, b, support }: Pair) => {
    const expected = (meetings * a.changes * b.changes) / ways;
    return support >= 0.9 * (a.changes + b.changes - support) || support - expected >= 2 * Math.sqrt(expected);
  };
}
