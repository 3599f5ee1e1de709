import { SCALE } from './feature-list.js';
import { TREES } from './weights.js';

/** A tree is a list of nodes. A split is a feature, a bound and the length of its low side; a leaf is `LEAF` and a value. */
const LEAF = -1;

let parsed: Int32Array[] | undefined;

/** For each candidate, the log-odds that it belongs in the change, times `SCALE`. It takes only integer arithmetic. */
export function scoresOf(candidates: readonly Int32Array[]): Int32Array {
  parsed ??= TREES.map((tree) => new Int32Array(JSON.parse(`[${tree}]`)));
  const scores = new Int32Array(candidates.length);
  // One tree at a time, which keeps it in the processor's cache.
  for (const nodes of parsed) {
    for (let candidate = 0; candidate < candidates.length; candidate++) {
      const features = candidates[candidate]!;
      let at = 0;
      while (nodes[at] !== LEAF) at += features[nodes[at]!]! <= nodes[at + 1]! ? 3 : 3 + nodes[at + 2]!;
      scores[candidate]! += nodes[at + 1]!;
    }
  }
  return scores;
}

export const scoreOf = (features: Int32Array) => scoresOf([features])[0]!;

/** From 0 to 1. `Math.exp` may differ between engines, so the power is found by squaring. */
export function likelihoodOf(score: number): number {
  let odds = 1 + score / SCALE / 2 ** 20;
  for (let step = 0; step < 20; step++) odds *= odds;
  return odds / (1 + odds);
}
