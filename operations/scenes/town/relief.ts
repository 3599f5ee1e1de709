// The lots' values, as a packed terrain grid.
import { type RowOf, sortedUnique } from '../../../src/sdk/index.js';
import { MAP_HEIGHT, MAP_WIDTH, type PLOTS } from '../map-relations.js';

export type Lot = RowOf<typeof PLOTS> & { readonly value: number | null; readonly role: string };

const NO_MATERIAL = 255;
const CELLS_A_LOT = 12;
/** The grid has eight times this many cells across, and five times as many down. */
const [LEAST_SCALE, MOST_SCALE] = [32, 156];

/** The same on every map, so that two can be compared. The root keeps a few files from flattening all the rest. */
const centimetresFor = (value: number) => Math.min(Math.round(10_000 * Math.sqrt(value)), 10_000_000);

/** Each value becomes the mean of the valid ones within `radius` steps, along lines of `length` steps. */
function smoothed(
  heights: Int32Array,
  validity: Uint8Array,
  starts: readonly number[],
  step: number,
  length: number,
  radius: number,
) {
  const result = new Int32Array(heights.length);
  for (const start of starts) {
    let [sum, count] = [0, 0];
    for (let at = -radius; at < length; at++) {
      const [entering, leaving] = [start + (at + radius) * step, start + (at - radius - 1) * step];
      if (at + radius < length) [sum, count] = [sum + heights[entering]!, count + validity[entering]!];
      if (at > radius) [sum, count] = [sum - heights[leaving]!, count - validity[leaving]!];
      if (at >= 0 && validity[start + at * step]) result[start + at * step] = Math.round(sum / count);
    }
  }
  return result;
}

const wholeNumbers = (count: number, step = 1) => Array.from({ length: count }, (_, at) => at * step);

/** Of the lot that a place on the map is likely to lie in, in microdegrees. */
function usualSideOf(lots: readonly Lot[]): number {
  const areas = lots.map((lot) => (lot.east_e6 - lot.west_e6) * (lot.north_e6 - lot.south_e6));
  return Math.sqrt(areas.reduce((sum, area) => sum + area * area, 0) / (MAP_WIDTH * MAP_HEIGHT));
}

export function packedGrid(lots: readonly Lot[]) {
  const lotsDown = Math.sqrt((lots.length * MAP_HEIGHT) / MAP_WIDTH);
  const scale = Math.min(Math.max(Math.round((CELLS_A_LOT * lotsDown) / 5), LEAST_SCALE), MOST_SCALE);
  const [columns, rows] = [8 * scale + 1, 5 * scale + 1];
  const across = (longitude: number) => ((longitude + MAP_WIDTH / 2) * (columns - 1)) / MAP_WIDTH;
  const down = (latitude: number) => ((MAP_HEIGHT / 2 - latitude) * (rows - 1)) / MAP_HEIGHT;
  const palette = sortedUnique(lots.flatMap(({ value, role }) => (value === null ? [] : role)));
  let heights = new Int32Array(columns * rows);
  const materials = new Uint8Array(columns * rows);
  function fill(left: number, top: number, right: number, bottom: number, centimetres: number, material: number): void {
    for (let row = top; row <= bottom; row++) {
      heights.fill(centimetres, row * columns + left, row * columns + right + 1);
      materials.fill(material, row * columns + left, row * columns + right + 1);
    }
  }
  const edgesOf = (lot: Lot) =>
    [across(lot.west_e6), down(lot.north_e6), across(lot.east_e6), down(lot.south_e6)] as const;
  for (const lot of lots.filter(({ value }) => value !== null)) {
    const [left, top, right, bottom] = edgesOf(lot);
    fill(
      Math.ceil(left),
      Math.ceil(top),
      Math.floor(right),
      Math.floor(bottom),
      centimetresFor(lot.value!),
      palette.indexOf(lot.role),
    );
  }
  // A hole takes the vertices in it, or the nearest if it is thinner than a cell. No triangle that it reaches is left.
  for (const lot of lots.filter(({ value }) => value === null)) {
    const [left, top, right, bottom] = edgesOf(lot);
    const [east, south] = [Math.floor(right), Math.floor(bottom)];
    const [west, north] = [Math.min(Math.ceil(left), east), Math.min(Math.ceil(top), south)];
    fill(west, north, east, south, 0, NO_MATERIAL);
    // At these two corners the hole may cross a cell's diagonal, into a triangle that has none of those vertices.
    if (right - east + (north - top) > 1) fill(east + 1, north, east + 1, north, 0, NO_MATERIAL);
    if (west - left + (bottom - south) > 1) fill(west - 1, south, west - 1, south, 0, NO_MATERIAL);
  }
  const validity = materials.map((material) => Number(material !== NO_MATERIAL));
  const radius = Math.max(1, Math.round((rows * usualSideOf(lots)) / MAP_HEIGHT / 4));
  for (let pass = 0; pass < 3; pass++) {
    heights = smoothed(heights, validity, wholeNumbers(rows, columns), 1, columns, radius);
    heights = smoothed(heights, validity, wholeNumbers(columns), columns, rows, radius);
  }
  const packed = Buffer.alloc(4 * heights.length);
  for (const [at, height] of heights.entries()) packed.writeInt32LE(height, 4 * at);
  return {
    ...{
      schema: 'rey.packed-terrain-grid.v1',
      dataset_id: 'repository',
      compiler_revision: 'map-scene@1',
      columns,
      rows,
    },
    native_bounds_microdegrees: [-MAP_WIDTH / 2, -MAP_HEIGHT / 2, MAP_WIDTH / 2, MAP_HEIGHT / 2],
    material_palette: palette,
    validity_hex: Buffer.from(validity).toString('hex'),
    elevation_centimeters_le_hex: packed.toString('hex'),
    material_indices_hex: Buffer.from(materials).toString('hex'),
  };
}
