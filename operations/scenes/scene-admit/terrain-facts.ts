import { digestBytes, sortedUnique } from '../../../src/sdk/index.js';
import { packHeights } from '../terrain/heights.js';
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

export type TerrainFacts = ReturnType<typeof describeTerrain>['facts'];

export function describeTerrain(terrain: Terrain | null) {
  const { vertices = [], grid = null } = terrain ?? {};
  const verticesOf = new Map<string, number>();
  let [valid, lowest, highest] = [0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const vertex of vertices) {
    if (!vertex) continue;
    verticesOf.set(vertex.material, (verticesOf.get(vertex.material) ?? 0) + 1);
    lowest = Math.min(lowest, vertex.micrometres);
    highest = Math.max(highest, vertex.micrometres);
    valid++;
  }
  const materials = sortedUnique([...verticesOf.keys()]);
  const heights = packHeights(vertices, materials);
  const facts = {
    form: terrain?.form ?? null,
    valid,
    no_data: vertices.length - valid,
    triangles: terrain ? validTriangles(terrain) : 0,
    columns: grid?.columns ?? null,
    rows: grid?.rows ?? null,
    bounds: grid && boxOf(grid.bounds),
    lowest_micrometres: valid > 0 ? lowest : null,
    highest_micrometres: valid > 0 ? highest : null,
    materials,
    digest: terrain && digestBytes(JSON.stringify([grid, materials]), heights),
  };
  return { facts, heights, verticesOf };
}
