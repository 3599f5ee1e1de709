import { defineBytes, defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { MAKEUP, SCENE_LIMITS, SCENE_PORTS } from '../relations.js';
import { CODES } from '../rules.js';

const [INT, TEXT] = [{ type: 'int' }, { type: 'text' }] as const;
const [INT_OR_NULL, TEXT_OR_NULL] = [
  { ...INT, nullable: true },
  { ...TEXT, nullable: true },
] as const;
const BOX = { west_e6: INT, south_e6: INT, east_e6: INT, north_e6: INT };
const BOUNDS = {
  type: 'record',
  fields: BOX,
  nullable: true,
  doc: 'Across the antimeridian, west is greater than east.',
} as const;

const ADMISSION = defineRecord({
  id: 'adit.scene.admission',
  revision: 1,
  fields: {
    accepted: { type: 'bool' },
    code: { type: 'choice', of: CODES, nullable: true, doc: 'Why it was rejected.' },
    scene: TEXT,
    detail: { ...TEXT_OR_NULL, doc: 'The file, the feature, the cause, and what to change.' },
  },
});

const FAULTS = defineRelation({
  id: 'adit.scene.faults',
  revision: 1,
  columns: { code: TEXT, path: TEXT_OR_NULL, cause: { ...TEXT, doc: 'Admission stops at the first.' } },
  key: [],
});

const TERRAIN = defineRecord({
  id: 'adit.scene.terrain',
  revision: 1,
  fields: {
    form: { type: 'choice', of: ['points', 'grid', 'packed_grid'], nullable: true },
    valid: { ...INT, doc: 'Vertices with a height.' },
    no_data: { ...INT, doc: 'Vertices with none.' },
    triangles: { ...INT, doc: 'Halves of cells whose three corners are valid. Nothing else may be interpolated.' },
    columns: INT_OR_NULL,
    rows: INT_OR_NULL,
    bounds: BOUNDS,
    lowest_micrometres: INT_OR_NULL,
    highest_micrometres: INT_OR_NULL,
    materials: { type: 'list', of: TEXT },
    digest: { ...TEXT_OR_NULL, doc: 'Of every height and material.' },
  },
});

/** terrain/heights.ts has its layout. */
const HEIGHTS = defineBytes({ id: 'adit.scene.heights', revision: 1, media_type: 'application/octet-stream' });

const LAYERS = defineRelation({
  id: 'adit.scene.layers',
  revision: 1,
  columns: {
    layer: { ...TEXT, doc: 'The role of its sources.' },
    sources: INT,
    features: INT,
    objects: { ...INT, doc: 'The points of a terrain grid are no objects.' },
    positions: INT,
  },
  key: ['layer'],
});

const OBJECTS = defineRelation({
  id: 'adit.scene.objects',
  revision: 1,
  columns: {
    id: { ...TEXT, doc: "Its source's id, a slash, and its feature's." },
    layer: TEXT,
    geometry: TEXT,
    title: TEXT_OR_NULL,
    water_class: TEXT_OR_NULL,
    material: { ...TEXT_OR_NULL, doc: 'Of a terrain point.' },
    micrometres: { ...INT_OR_NULL, doc: 'The height of a terrain point. No other object has one.' },
    ...BOX,
    parts_e6: {
      ...TEXT_OR_NULL,
      dictionary: false,
      doc: 'As JSON: the point, the line or each ring, as a list of [longitude, latitude]. Null if only the bounds are kept.',
    },
    properties: { ...TEXT, dictionary: false, doc: 'As JSON.' },
  },
  key: ['id'],
});

const PLANE = { type: 'record', fields: { plane: TEXT, unit: TEXT, from: TEXT_OR_NULL, transform: TEXT } } as const;
const SOURCE = { type: 'record', fields: { id: TEXT, role: TEXT, path: TEXT, digest: TEXT } } as const;

const PACKET = defineRecord({
  id: 'adit.scene.packet',
  revision: 1,
  fields: {
    packet_id: { ...TEXT_OR_NULL, doc: 'The digest of the other fields. A rejected scene has none.' },
    package_id: TEXT_OR_NULL,
    snapshot_id: TEXT_OR_NULL,
    bounds: BOUNDS,
    crosses_antimeridian: { type: 'bool' },
    origin: {
      type: 'record',
      fields: { longitude_e6: INT, latitude_e6: INT },
      nullable: true,
      doc: 'Of the local plane: the centre of the bounds.',
    },
    planes: { type: 'list', of: PLANE },
    footprint: { ...TEXT_OR_NULL, doc: "The one boundary polygon whose bounds are the scene's." },
    objects: INT,
    objects_digest: TEXT_OR_NULL,
    beyond_mercator: { ...INT, doc: 'Objects that reach past 85.051129°, which no Mercator chart shows.' },
    layers: { type: 'list', of: TEXT },
    validity: {
      type: 'record',
      fields: {
        valid: INT,
        no_data: INT,
        unknown: { ...TEXT, doc: 'Where the scene says nothing of height.' },
        unsupported: { ...INT, doc: 'Objects of which only the bounds are kept.' },
      },
    },
    terrain_digest: TEXT_OR_NULL,
    limits: { type: 'map', of: INT },
    omissions: { type: 'list', of: TEXT },
    lineage: { type: 'list', of: SOURCE },
  },
});

export default defineOperation({
  id: 'scene-admit',
  revision: 1,
  summary: 'Index a scene again from its bytes, and accept or reject it.',
  family: 'source',
  kind: 'parse',
  execution: 'pure_projection',
  inputs: SCENE_PORTS,
  outputs: {
    admission: ADMISSION,
    terrain: TERRAIN,
    packet: PACKET,
    layers: LAYERS,
    objects: OBJECTS,
    faults: FAULTS,
    heights: HEIGHTS,
    makeup: MAKEUP,
  },
  parameters: {},
  limits: SCENE_LIMITS,
});
