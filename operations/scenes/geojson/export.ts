// `--format geojson`: the objects that were admitted, as one plain FeatureCollection.
import { AditError, type HandOff, type Json } from '../../../src/sdk/index.js';
import type { SceneObject } from '../scene-admit/objects.js';

function geometryOf({ geometry: type, parts_e6, micrometres }: SceneObject): Json {
  if (parts_e6 === null) return null;
  const parts = (JSON.parse(parts_e6) as number[][][]).map((part) =>
    part.map((position) => position.map((it) => it / 1e6)),
  );
  if (type === 'Point')
    return { type, coordinates: [...parts[0]![0]!, ...(micrometres === null ? [] : [micrometres / 1e6])] };
  return { type, coordinates: type === 'LineString' ? parts[0]! : parts };
}

export const toGeoJson: HandOff = async ({ outputs, caveats }) => {
  const { accepted, detail } = (outputs.admission ?? {}) as { accepted?: boolean; detail?: string };
  if (!accepted) throw new AditError('only an admitted scene is exported', detail ?? 'This workload admits none.');
  const features = (outputs.objects as unknown as SceneObject[]).map((object) => {
    const geometry = geometryOf(object);
    const bbox = [object.west_e6, object.south_e6, object.east_e6, object.north_e6].map((it) => it / 1e6);
    const properties = { ...JSON.parse(object.properties), layer: object.layer };
    return { type: 'Feature', id: object.id, ...(geometry === null && { bbox }), properties, geometry };
  });
  return { type: 'FeatureCollection', ...(caveats.length > 0 && { caveats: [...caveats] }), features };
};
