// The layers that every generated scene has: a boundary, terrain, districts and lots.
import { append, baseName, type RowOf } from '../../../src/sdk/index.js';
import { type DISTRICTS, MAP_HEIGHT, MAP_WIDTH } from '../map-relations.js';
import { idFor, type Layer, plot } from './features.js';
import { type Lot, packedGrid } from './relief.js';
import type { Town } from './town.js';

export const MOST_ROADS = 30_000;

const WHOLE = { west_e6: -MAP_WIDTH / 2, south_e6: -MAP_HEIGHT / 2, east_e6: MAP_WIDTH / 2, north_e6: MAP_HEIGHT / 2 };

/** The lots lie in four sources, by their ids, since one could not hold them all. */
export const sourceOfLot = (id: string) => `lots-${Number.parseInt(id[0]!, 16) % 4}`;

export function plotsOf(town: Town) {
  const places = Array.from(town.places(), ({ box: { west, south, east, north }, ...place }) => ({
    ...place,
    box: { west_e6: west, south_e6: south, east_e6: east, north_e6: north },
  }));
  return {
    plots: places.flatMap(({ isFolder, path, box }) => (isFolder ? [] : { path, ...box })),
    districts: places.flatMap(({ isFolder, path, files, box }) => (isFolder ? { path, files, ...box } : [])),
  };
}

/** `height` names what the lots' values count. `propertiesOf` gives what else is to be said of a lot. */
export function townLayers<L extends Lot & { readonly id: string; readonly no_data: string | null }>(
  lots: readonly L[],
  districts: readonly RowOf<typeof DISTRICTS>[],
  height: string,
  propertiesOf: (lot: L) => object,
): Layer[] {
  const bySource = new Map<string, string[]>();
  for (const lot of lots) {
    const { id, path, role, value, no_data } = lot;
    const properties = { path, role, ...(value === null ? { no_data } : { [height]: value }), ...propertiesOf(lot) };
    append(bySource, sourceOfLot(id), plot(id, lot, properties));
  }
  const terrain = lots.length > 0 ? [plot('relief', WHOLE, { height }, { terrain_grid: packedGrid(lots) })] : [];
  const folders = districts.map((it) =>
    plot(idFor(it.path), it, { title: baseName(it.path), path: it.path, files: it.files }),
  );
  return [
    { id: 'boundary', role: 'boundary', features: [plot('repository', WHOLE, {})] },
    { id: 'terrain', role: 'terrain', features: terrain },
    { id: 'districts', role: 'district', features: folders },
    ...Array.from(bySource, ([id, features]) => ({ id, role: 'lot', features })),
  ];
}
