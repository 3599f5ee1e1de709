// What the three forms of terrain are read into.
import type { Bounds } from '../geojson/bounds.js';
import type { Feature } from '../geojson/source.js';
import { Fault, quoted, wellFormed } from '../rules.js';

export interface Vertex {
  readonly micrometres: number;
  readonly material: string;
}

export interface Terrain {
  readonly form: 'points' | 'grid' | 'packed_grid';
  /** Null for no data. A grid's run row by row, from the north-west. */
  readonly vertices: readonly (Vertex | null)[];
  readonly grid: {
    readonly id: string;
    readonly columns: number;
    readonly rows: number;
    readonly bounds: Bounds;
  } | null;
}

const [LOWEST_METRES, HIGHEST_METRES] = [-12_000, 100_000];

export const badTerrain = (cause: string, advice: string) => new Fault('terrain_invalid', cause, advice);

export function micrometresOf(metres: number | undefined): number {
  if (metres === undefined) throw badTerrain('it has no height', 'Write [longitude, latitude, metres].');
  if (metres >= LOWEST_METRES && metres <= HIGHEST_METRES) return Math.round(metres * 1e6) + 0;
  throw badTerrain(`its height is ${metres} m`, 'Give one from -12,000 to 100,000.');
}

export function checkPoint({ type }: Feature): void {
  if (type !== 'Point')
    throw badTerrain(`terrain is Points, or one Polygon with a "terrain_grid", not a ${type}`, 'Give it another role.');
}

export function vertexOf(feature: Feature): Vertex {
  checkPoint(feature);
  const { material } = feature.properties;
  if (typeof material !== 'string' || material === '')
    throw badTerrain(`its "material" is ${quoted(material)}`, 'Name one, such as rock.');
  return { micrometres: micrometresOf(feature.positions[0]![2]), material: wellFormed(material) };
}
