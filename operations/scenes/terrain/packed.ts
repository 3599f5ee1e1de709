// Terrain as one polygon, with its grid packed into three hexadecimal strings.
import { compareUtf8, grouped, isObject } from '../../../src/sdk/index.js';
import { boundsOf } from '../geojson/bounds.js';
import type { Feature } from '../geojson/source.js';
import { Fault, isWhole, LIMITS, type Members, quoted, wellFormed } from '../rules.js';
import { badTerrain, micrometresOf, type Terrain } from './vertices.js';

const SCHEMA = 'rey.packed-terrain-grid.v1';
const NO_MATERIAL = 255;
const AGAIN = 'Generate the grid again.';

export const isPacked = ({ whole }: Feature) => whole.terrain_grid !== undefined;

function bytesOf(grid: Members, name: string, length: number): Buffer {
  const hex = grid[name];
  const bytes = Buffer.from(typeof hex === 'string' && hex.length === 2 * length ? hex : '', 'hex');
  if (bytes.length === length) return bytes;
  throw badTerrain(`its "${name}" is not ${grouped(length)} bytes in hexadecimal`, AGAIN);
}

function paletteOf({ material_palette: palette }: Members): readonly string[] {
  const isName = (name: unknown, at: number, all: string[]) =>
    typeof name === 'string' && name !== '' && (at === 0 || compareUtf8(all[at - 1]!, name) < 0);
  if (Array.isArray(palette) && palette.length <= NO_MATERIAL && palette.every(isName)) return palette.map(wellFormed);
  throw badTerrain('its "material_palette" is no sorted list of distinct names', AGAIN);
}

export function readPacked({ type, positions, whole: { terrain_grid: grid } }: Feature): Terrain {
  if (type !== 'Polygon') throw badTerrain(`a packed grid is a Polygon, not a ${type}`, AGAIN);
  if (!isObject(grid) || grid.schema !== SCHEMA) throw badTerrain(`its "terrain_grid" is no ${SCHEMA}`, AGAIN);
  const unnamed = ['dataset_id', 'compiler_revision'].find((name) => typeof grid[name] !== 'string' || !grid[name]);
  if (unnamed) throw badTerrain(`its grid has no "${unnamed}"`, AGAIN);
  const { columns, rows } = grid;
  if (!isWhole(columns, 2, Number.POSITIVE_INFINITY) || !isWhole(rows, 2, Number.POSITIVE_INFINITY))
    throw badTerrain('its "columns" and "rows" must each be 2 or more', AGAIN);
  const count = columns * rows;
  if (count > LIMITS.grid_cells)
    throw new Fault('bounds_exceeded', 'its grid is over the limit of 1,000,000 cells', 'Make it coarser.');
  const bounds = boundsOf(positions);
  if (quoted(grid.native_bounds_microdegrees) !== quoted(bounds))
    throw badTerrain(`its "native_bounds_microdegrees" are not its polygon's, ${quoted(bounds)}`, AGAIN);
  if (bounds[0] === bounds[2] || bounds[1] === bounds[3]) throw badTerrain('its polygon has no area', AGAIN);
  const palette = paletteOf(grid);
  const validity = bytesOf(grid, 'validity_hex', count);
  const heights = bytesOf(grid, 'elevation_centimeters_le_hex', 4 * count);
  const materials = bytesOf(grid, 'material_indices_hex', count);
  const vertices = Array.from(validity, (isValid, at) => {
    const [centimetres, material] = [heights.readInt32LE(4 * at), palette[materials[at]!]];
    if (isValid === 0 && centimetres === 0 && materials[at] === NO_MATERIAL) return null;
    if (isValid === 1 && material !== undefined) return { micrometres: micrometresOf(centimetres / 100), material };
    throw badTerrain(
      `row ${Math.floor(at / columns)}, column ${at % columns} is neither valid, with a material of the palette, nor no-data, with height 0 and index 255`,
      AGAIN,
    );
  });
  return { form: 'packed_grid', vertices, grid: { id: grid.dataset_id as string, columns, rows, bounds } };
}
