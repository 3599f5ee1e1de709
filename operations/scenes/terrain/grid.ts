// Terrain as a grid of points, each a feature.
import { grouped } from '../../../src/sdk/index.js';
import { type Bounds, eastOf, type Position } from '../geojson/bounds.js';
import { eachOf, type Feature, type SceneSource } from '../geojson/source.js';
import { isWhole, LIMITS, quoted } from '../rules.js';
import { badTerrain, checkPoint, type Terrain, type Vertex, vertexOf } from './vertices.js';

/** A position is rounded to a microdegree, and so are the corners that it is held to. */
const SLACK = 1;
const SHARED = ['terrain_grid_id', 'terrain_grid_columns', 'terrain_grid_rows'];

export const isOfGrid = ({ properties }: Feature) =>
  Object.entries(properties).some(([name, value]) => name.startsWith('terrain_grid_') && value !== null);

function wholeIn({ properties }: Feature, name: string, least: number, most: number): number {
  const value = properties[`terrain_grid_${name}`];
  if (isWhole(value, least, most)) return value;
  throw badTerrain(
    `its "terrain_grid_${name}" is ${quoted(value)}`,
    `Give a whole number from ${least} to ${grouped(most)}.`,
  );
}

function cellOf(feature: Feature, first: Feature) {
  checkPoint(feature);
  const { terrain_grid_id: id, terrain_grid_validity: validity } = feature.properties;
  if (typeof id !== 'string' || id === '') throw badTerrain('it has no "terrain_grid_id"', 'Name the grid.');
  const [columns, rows] = ['columns', 'rows'].map((name) => wholeIn(feature, name, 2, LIMITS.grid_cells)) as [
    number,
    number,
  ];
  const other = SHARED.find((name) => feature.properties[name] !== first.properties[name]);
  if (other) throw badTerrain(`its "${other}" is not that of the feature "${first.id}"`, 'A scene has one grid.');
  if (validity !== 'valid' && validity !== 'no_data')
    throw badTerrain(`its "terrain_grid_validity" is ${quoted(validity)}`, 'Write valid or no_data.');
  const [column, row] = [wholeIn(feature, 'column', 0, columns - 1), wholeIn(feature, 'row', 0, rows - 1)];
  return { id, columns, rows, column, row, vertex: validity === 'valid' ? vertexOf(feature) : null };
}

export function readGrid(source: SceneSource): Terrain {
  const first = source.features[0]!;
  const placed = new Map<number, { position: Position; vertex: Vertex | null }>();
  const cells = eachOf([source], 'terrain', (feature) => {
    const cell = cellOf(feature, first);
    const index = cell.row * cell.columns + cell.column;
    if (placed.has(index)) throw badTerrain('another point has its row and column', 'Delete one.');
    placed.set(index, { position: feature.positions[0]!, vertex: cell.vertex });
    return cell;
  });
  const { id, columns, rows } = cells[0]!;
  if (placed.size < columns * rows) {
    const lacking = Array.from({ length: placed.size + 1 }, (_, index) => index).find((index) => !placed.has(index))!;
    throw badTerrain(
      `the grid lacks row ${Math.floor(lacking / columns)}, column ${lacking % columns}`,
      'A hole is a point too, with the validity no_data.',
    );
  }
  const [[west, north], [east, south]] = [placed.get(0)!.position, placed.get(placed.size - 1)!.position];
  const bounds: Bounds = [west, south, east, north];
  // Only a grid that is narrower than half the world is taken to cross the antimeridian.
  const width = eastOf(west, east);
  if (south >= north || width === 0 || (east < west && width >= 180e6))
    throw badTerrain('the grid does not start in the north-west', 'Row 0 is north, and column 0 is west.');
  let at = 0;
  eachOf([source], 'terrain', ({ positions }) => {
    const [{ column, row }, [longitude, latitude]] = [cells[at++]!, positions[0]!];
    const isInColumn = Math.abs(eastOf(west - SLACK, longitude) - SLACK - (width * column) / (columns - 1)) <= SLACK;
    const isInRow = Math.abs(north - latitude - ((north - south) * row) / (rows - 1)) <= SLACK;
    if (!isInColumn || !isInRow)
      throw badTerrain('it is not where its row and column put it', 'Space the grid evenly.');
  });
  const vertices = Array.from({ length: placed.size }, (_, index) => placed.get(index)!.vertex);
  return { form: 'grid', vertices, grid: { id, columns, rows, bounds } };
}
