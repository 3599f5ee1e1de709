import type { UnitPair } from '../../history/index.js';

const MIN_FILES = 5;
/** Two files are tight if this share of the commits that changed either changed both. */
const TIGHT = 0.6;
/** The share of a group's pairs that must be tight. */
const DENSE = 0.5;

interface Clique {
  /** Ascending. */
  readonly members: number[];
  readonly support: number;
}

/** The sets of many files that nearly always change as one. */
export function findCliques(pairs: readonly UnitPair[], touches: Float64Array): Clique[] {
  const edges = new Map<number, UnitPair[]>();
  for (const pair of pairs) {
    if (pair.support < TIGHT * (touches[pair.a]! + touches[pair.b]! - pair.support)) continue;
    for (const end of [pair.a, pair.b]) {
      if (!edges.has(end)) edges.set(end, []);
      edges.get(end)!.push(pair);
    }
  }
  const seen = new Set<number>();
  const cliques: Clique[] = [];
  for (const start of edges.keys()) {
    if (seen.has(start)) continue;
    const members = new Set([start]);
    let [ends, support] = [0, Number.POSITIVE_INFINITY];
    for (const member of members) {
      seen.add(member);
      for (const pair of edges.get(member)!) {
        members.add(pair.a).add(pair.b);
        ends++;
        support = Math.min(support, pair.support);
      }
    }
    const { size } = members;
    if (size >= MIN_FILES && ends >= DENSE * size * (size - 1))
      cliques.push({ members: [...members].sort((a, b) => a - b), support });
  }
  return cliques;
}

/** Drops the pairs within a clique. Of those that tie a clique to one partner, the strongest stands for them all. */
export function betweenCliques(
  pairs: readonly UnitPair[],
  cliques: readonly Clique[],
  strength: (pair: UnitPair) => number,
): UnitPair[] {
  const leaderOf = new Map(cliques.flatMap(({ members }) => members.map((member) => [member, members[0]!])));
  const best = new Map<string, UnitPair>();
  const plain = pairs.filter((pair) => {
    if (!leaderOf.has(pair.a) && !leaderOf.has(pair.b)) return true;
    const [a, b] = [pair.a, pair.b].map((unit) => leaderOf.get(unit) ?? unit).sort();
    const rival = best.get(`${a} ${b}`);
    if (a !== b && (!rival || strength(pair) > strength(rival))) best.set(`${a} ${b}`, pair);
    return false;
  });
  return [...plain, ...best.values()];
}
