import { type Bounds, boundsOf } from '../geojson/bounds.js';
import { eachOf, type SceneSource, titleOf } from '../geojson/source.js';
import type { Terrain } from '../terrain/vertices.js';
import { vertexOf } from '../terrain/vertices.js';
import { waterClassOf } from '../water.js';

export const boxOf = ([west_e6, south_e6, east_e6, north_e6]: Bounds) => ({ west_e6, south_e6, east_e6, north_e6 });

export type SceneObject = ReturnType<typeof objectsOf>[number];

/** The role alone decides the layer. */
export function objectsOf(source: SceneSource, terrain: Terrain | null) {
  const { id, role: layer } = source;
  if (layer === 'terrain' && terrain?.form === 'grid') return [];
  return eachOf([source], layer, (feature) => {
    const vertex = layer === 'terrain' && terrain?.form === 'points' ? vertexOf(feature) : undefined;
    const parts = feature.parts?.map((part) => part.map(([longitude, latitude]) => [longitude, latitude]));
    return {
      id: `${id}/${feature.id}`,
      layer,
      geometry: feature.type,
      title: titleOf(feature) ?? null,
      water_class: layer === 'hydrology' ? waterClassOf(feature) : null,
      material: vertex?.material ?? null,
      micrometres: vertex?.micrometres ?? null,
      ...boxOf(boundsOf(feature.positions)),
      parts_e6: parts ? JSON.stringify(parts) : null,
      properties: JSON.stringify(feature.properties),
    };
  });
}
