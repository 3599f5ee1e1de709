import { digestJson, sortedUnique } from '../../../src/sdk/index.js';
import type { Terrain } from '../terrain/vertices.js';
import { boxOf } from './objects.js';

/** Each cell is split from its north-west corner to its south-east one. */
function validTriangles({ vertices, grid }: Terrain): number {
  if (!grid) return 0;
  const { columns, rows } = grid;
  let count = 0;
  for (let at = 0; at < columns * (rows - 1); at++) {
    if (at % columns === columns - 1 || !vertices[at] || !vertices[at + columns + 1]) continue;
    count += (vertices[at + 1] ? 1 : 0) + (vertices[at + columns] ? 1 : 0);
  }
  return count;
}

export function terrainFacts(terrain: Terrain | null) {
  const { vertices = [], grid = null } = terrain ?? {};
  const valid = vertices.filter((vertex) => vertex !== null);
  const heights = Float64Array.from(valid, ({ micrometres }) => micrometres).sort();
  const spelled = vertices.map((vertex) => vertex && [vertex.micrometres, vertex.material]);
  return {
    form: terrain?.form ?? null,
    valid: valid.length,
    no_data: vertices.length - valid.length,
    triangles: terrain ? validTriangles(terrain) : 0,
    columns: grid?.columns ?? null,
    rows: grid?.rows ?? null,
    bounds: grid && boxOf(grid.bounds),
    lowest_micrometres: heights[0] ?? null,
    highest_micrometres: heights.at(-1) ?? null,
    materials: sortedUnique([...new Set(valid.map(({ material }) => material))]),
    digest: terrain && digestJson(JSON.stringify([grid, spelled])),
  };
}
