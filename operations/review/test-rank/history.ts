import { baseName } from '../../../src/sdk/index.js';
import { type Past, rowsOfPath } from '../past.js';
import type { Clue } from './clue.js';

const MOST_CHANGES = 100;
/** A file's change counts half once it has had so many later ones. */
const HALF_CHANGES = 10;

/** The tests that changed along with a file, by their share of those of its changes that had any test. */
export function byHistory(because: string, from: string, past: Past, suite: ReadonlySet<string>): Clue[] {
  const { timeline, today } = past;
  const changes = rowsOfPath(past, from)
    .map((row) => timeline.changeOf(row))
    .filter((change) => timeline.isEvidence(change))
    .slice(-MOST_CHANGES)
    .reverse();
  const tallies = new Map<string, { weight: number; times: number }>();
  // As if one more change had shown nothing, so that a single one is not taken for a rule.
  let whole = 1;
  for (const [later, change] of changes.entries()) {
    const { start, end } = timeline.changes[change]!;
    const tests = Array.from(timeline.file.subarray(start, end), (id) => today[id]!).filter((it) => suite.has(it));
    const weight = HALF_CHANGES / (HALF_CHANGES + later) / Math.sqrt((end - start) / 2);
    if (tests.length > 0) whole += weight;
    for (const test of tests) {
      const tally = tallies.get(test) ?? { weight: 0, times: 0 };
      tallies.set(test, { weight: tally.weight + weight, times: tally.times + 1 });
    }
  }
  return Array.from(tallies, ([test, { weight, times }]) => ({
    test,
    because,
    kind: 'history',
    strength: weight / whole,
    reason: `changed with ${baseName(from)} ${times}/${changes.length} times`,
    inferred: false,
  }));
}
