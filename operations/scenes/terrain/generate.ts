// `editor generate terrain`: sketches of landforms, for an author to work from. They never become height.

import type { TerrainRecipe } from '../../../src/sdk/index.js';
import { digestJson } from '../../../src/sdk/index.js';
import { eastOf, FULL_TURN, HALF_TURN } from '../geojson/bounds.js';

const LANDFORMS = ['peak', 'ridge', 'plateau', 'basin'];
const CORNERS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Whole numbers alone, so that a recipe gives the same bytes on every machine. */
export function generateTerrain(recipe: TerrainRecipe): string {
  const [west, south, east, north] = recipe.bounds_e6;
  const features = Array.from({ length: recipe.count }, (_, index) => {
    const below = (most: number, what: string) =>
      Number.parseInt(digestJson([recipe.seed, index, what]).slice(-12), 16) % Math.max(1, most);
    function span(size: number, axis: string) {
      const radius = Math.floor(size / 20) + below(Math.floor(size / 8), `${axis} radius`);
      return { radius, centre: radius + below(size - 2 * radius, `${axis} centre`) };
    }
    const [across, up] = [span(eastOf(west, east), 'x'), span(north - south, 'y')];
    const ring = CORNERS.map(([x, y]) => {
      const longitude = west + across.centre + x * across.radius;
      return [
        (longitude > HALF_TURN ? longitude - FULL_TURN : longitude) / 1e6,
        (south + up.centre + y * up.radius) / 1e6,
      ];
    });
    return {
      type: 'Feature',
      id: `control-${index + 1}`,
      properties: {
        landform: LANDFORMS[below(LANDFORMS.length, 'form')],
        strength_permille: 200 + below(801, 'strength'),
      },
      geometry: { type: 'Polygon', coordinates: [ring] },
    };
  });
  const lines = features.map((feature) => JSON.stringify(feature)).join(',\n');
  const lineage = { seed: recipe.seed, count: recipe.count, bounds_e6: recipe.bounds_e6 };
  return `{"type":"FeatureCollection","terrain_recipe":${JSON.stringify(lineage)},"features":[\n${lines}\n]}\n`;
}
