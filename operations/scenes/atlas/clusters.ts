import { sum } from '../../../src/sdk/index.js';

// Groups regions of a like make-up, by k-medoids. All the arithmetic is on integers.

const [MOST_CLUSTERS, MOST_ROUNDS] = [16, 16];
/** Twice the objects count as much as a tenth of them in another layer. */
const PER_DOUBLING = 200;

type Measures = ReadonlyMap<string, number>;

/** `objects.lot` is of the family `objects`. */
const familyOf = (measure: string) => measure.split('.')[0]!;

export const totalOf = (measures: Measures, family: string) =>
  sum([...measures].flatMap(([measure, value]) => (familyOf(measure) === family ? value : [])));

/** Each measure in thousandths of its family, and the region's size. */
function profileOf(measures: Measures): Measures {
  const totals = new Map(['objects', 'ground'].map((family) => [family, totalOf(measures, family)]));
  const shares = Array.from(measures, ([measure, value]) => {
    return [measure, Math.floor((1_000 * value) / (totals.get(familyOf(measure)) || 1))] as const;
  });
  return new Map([...shares, ['size', PER_DOUBLING * totals.get('objects')!.toString(2).length]]);
}

function distanceBetween(a: Measures, b: Measures): number {
  const measures = [...new Set([...a.keys(), ...b.keys()])];
  return sum(measures.map((measure) => Math.abs((a.get(measure) ?? 0) - (b.get(measure) ?? 0))));
}

/** Of equals, the first. */
const leastBy = (indexes: readonly number[], cost: (index: number) => number) =>
  indexes.map((index) => ({ index, cost: cost(index) })).reduce((best, it) => (it.cost < best.cost ? it : best)).index;

/** For each region, the index of its cluster's medoid. Give them in the order of their names, which breaks ties. */
export function medoidsOf(regions: readonly Measures[]): number[] {
  if (regions.length === 0) return [];
  const profiles = regions.map(profileOf);
  const distances = profiles.map((a) => profiles.map((b) => distanceBetween(a, b)));
  const all = [...regions.keys()];
  const centreOf = (members: readonly number[]) => leastBy(members, (a) => sum(members.map((b) => distances[a]![b]!)));

  // It starts from the most central region, and then adds the one farthest from those that it has.
  let medoids = [centreOf(all)];
  const gapOf = (region: number) => Math.min(...medoids.map((medoid) => distances[region]![medoid]!));
  while (medoids.length < Math.min(MOST_CLUSTERS, Math.ceil(Math.sqrt(regions.length)))) {
    const farthest = leastBy(all, (region) => -gapOf(region));
    // Regions that are just alike are never parted.
    if (gapOf(farthest) === 0) break;
    medoids.push(farthest);
  }

  function assign(): number[] {
    const inOrder = medoids.toSorted((a, b) => a - b);
    return all.map((region) => leastBy(inOrder, (medoid) => distances[region]![medoid]!));
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const assigned = assign();
    medoids = medoids.map((medoid) => centreOf(all.filter((region) => assigned[region] === medoid)));
  }
  return assign();
}
