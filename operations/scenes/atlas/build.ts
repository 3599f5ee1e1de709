import { append, compareUtf8, digestJson, type RowOf } from '../../../src/sdk/index.js';
import { medoidsOf, totalOf } from './clusters.js';
import { placesOf } from './places.js';
import type { MAKEUPS } from './relations.js';

type Makeup = RowOf<typeof MAKEUPS>;

function countsOf(names: readonly string[]): [name: string, count: number][] {
  return [...new Set(names)].map((name) => [name, names.filter((it) => it === name).length]);
}

export function buildAtlas(makeups: readonly Makeup[]) {
  const rowsOf = new Map<string, Makeup[]>();
  for (const row of makeups) append(rowsOf, row.region, row);
  const names = [...rowsOf.keys()].sort(compareUtf8);
  const measures = names.map((name) => new Map(rowsOf.get(name)!.map(({ measure, value }) => [measure, value])));
  const [medoids, places] = [medoidsOf(measures), placesOf(names)];
  const regions = names.map((region, at) => {
    const { packet_id, run_id } = rowsOf.get(region)![0]!;
    const objects = totalOf(measures[at]!, 'objects');
    return { region, objects, cluster: names[medoids[at]!]!, ...places.get(region)!, packet_id, run_id };
  });
  const clusters = countsOf(regions.map((it) => it.cluster)).map(([cluster, count]) => ({ cluster, regions: count }));
  const sectors = countsOf(regions.map((it) => it.sector)).map(([sector, count]) => ({ sector, regions: count }));
  const atlas_id = digestJson(regions.map(({ run_id: _, ...region }) => region));
  const atlas = { atlas_id, regions: regions.length, clusters: clusters.length, sectors: sectors.length };
  return { regions, clusters, sectors, atlas };
}
