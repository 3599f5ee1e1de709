import { SCALE } from './feature-list.js';
import { TREES } from './weights.js';

/** A tree is a list of nodes. A split is a feature, a bound and the length of its low side; a leaf is `LEAF` and a value. */
const LEAF = -1;

let parsed: Int32Array[] | undefined;

/** The log-odds that a candidate belongs in the change, times `SCALE`. It takes no arithmetic but that of integers. */
export function scoreOf(features: Int32Array): number {
  parsed ??= TREES.map((tree) => new Int32Array(JSON.parse(`[${tree}]`)));
  let sum = 0;
  for (const nodes of parsed) {
    let at = 0;
    while (nodes[at] !== LEAF) at += features[nodes[at]!]! <= nodes[at + 1]! ? 3 : 3 + nodes[at + 2]!;
    sum += nodes[at + 1]!;
  }
  return sum;
}

/** From 0 to 1. `Math.exp` may differ between engines, so the power is found by squaring. */
export function likelihoodOf(score: number): number {
  let odds = 1 + score / SCALE / 2 ** 20;
  for (let step = 0; step < 20; step++) odds *= odds;
  return odds / (1 + odds);
}
