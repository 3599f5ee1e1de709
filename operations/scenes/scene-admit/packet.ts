// The projection packet: all that a picture of a scene may rest on.
import {
  digestJson,
  type FoundScene,
  type Omission,
  omission,
  SCENE_SIZE,
  sameJson,
  sortedUnique,
} from '../../../src/sdk/index.js';
import { type Bounds, centreOf } from '../geojson/bounds.js';
import { LIMITS } from '../rules.js';
import { boxOf, type SceneObject } from './objects.js';
import type { TerrainFacts } from './terrain-facts.js';

const MERCATOR_EDGE = 85_051_129;

const PLANES = [
  { plane: 'native', unit: 'microdegree', from: null, transform: 'Longitude and latitude as authored, in OGC:CRS84.' },
  {
    plane: 'atlas',
    unit: 'microdegree',
    from: null,
    transform: "A place on an atlas's sphere. No native position binds it.",
  },
  { plane: 'mercator', unit: 'chart width', from: 'atlas', transform: 'Spherical Mercator, up to 85.051129°.' },
  { plane: 'local', unit: 'micrometre', from: 'native', transform: 'East, north and up from the origin.' },
  { plane: 'camera', unit: 'pixel', from: 'local', transform: "The viewer's own. It enters no id." },
];

const UNKNOWN = {
  none: 'Everywhere.',
  points: 'Everywhere but at the points.',
  grid: 'Outside the triangles whose three corners are valid.',
};

/** Never an envelope that adit works out. */
function footprintOf(objects: readonly SceneObject[], bounds: Bounds): { id: string | null; omissions: Omission[] } {
  const fitting = objects.filter(
    ({ layer, geometry, west_e6, south_e6, east_e6, north_e6 }) =>
      layer === 'boundary' && geometry === 'Polygon' && sameJson([west_e6, south_e6, east_e6, north_e6], [...bounds]),
  );
  if (fitting.length === 1) return { id: fitting[0]!.id, omissions: [] };
  const reason = `A footprint, since ${fitting.length > 1 ? 'more than one' : 'no'} boundary polygon has the scene's bounds`;
  return { id: null, omissions: [omission('unsupported', reason, { count: 1 })] };
}

/** `bounds` is null for a scene that was rejected. */
export function packetOf(
  { package: found, sources }: FoundScene,
  bounds: Bounds | null,
  objects: readonly SceneObject[],
  terrain: TerrainFacts,
) {
  const footprint = bounds ? footprintOf(objects, bounds) : { id: null, omissions: [] };
  const boxed = objects.filter(({ parts_e6 }) => parts_e6 === null);
  const reason = 'The shapes of multi-geometries and collections, of which only the bounds are kept';
  const omissions = [
    ...footprint.omissions,
    ...boxed.slice(0, 1).map(({ id }) => omission('unsupported', reason, { count: boxed.length, subject: id })),
  ];
  const [longitude_e6, latitude_e6] = bounds ? centreOf(bounds) : [0, 0];
  const body = {
    package_id: found.cited_id,
    snapshot_id: found.snapshot_id,
    bounds: bounds && boxOf(bounds),
    crosses_antimeridian: bounds !== null && bounds[0] > bounds[2],
    origin: bounds && { longitude_e6, latitude_e6 },
    planes: bounds ? PLANES : [],
    footprint: footprint.id,
    objects: objects.length,
    objects_digest: bounds && digestJson(JSON.stringify(objects)),
    beyond_mercator: objects.filter(({ south_e6, north_e6 }) => Math.max(-south_e6, north_e6) > MERCATOR_EDGE).length,
    layers: bounds ? sortedUnique(sources.map(({ role }) => role)) : [],
    validity: {
      valid: terrain.valid,
      no_data: terrain.no_data,
      unknown: UNKNOWN[terrain.form === 'packed_grid' ? 'grid' : (terrain.form ?? 'none')],
      unsupported: boxed.length,
    },
    terrain_digest: terrain.digest,
    limits: { ...SCENE_SIZE, ...LIMITS },
    omissions: omissions.map((it) => it.reason),
    lineage: sources.map(({ id, role, path, cited_digest }) => ({ id, role, path, digest: cited_digest })),
  };
  return { packet: { packet_id: bounds && digestJson(body), ...body }, omissions };
}
