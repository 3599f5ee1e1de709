import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { HIDDEN } from '../../architecture/index.js';
import { IMPORTS } from '../../source/index.js';
import { DISTRICTS, HEIGHT, MEASURES, PLOTS } from '../map-relations.js';
import { SCENE_LIMITS, SCENE_PORTS } from '../relations.js';

const INT = { type: 'int' } as const;

const { path, ...MEASURED } = MEASURES.columns;
const LOTS = defineRelation({
  id: 'adit.map.lots',
  revision: 1,
  columns: {
    path,
    longitude_e6: { ...INT, doc: 'Of its centre.' },
    latitude_e6: INT,
    ...MEASURED,
    object: { type: 'text', doc: 'Its id in the scene, which follows from its path alone.' },
  },
  key: ['path'],
});

const FOLDERS = defineRelation({
  id: 'adit.map.folders',
  revision: 1,
  columns: {
    path,
    files: { ...INT, doc: 'With a height, directly in it.' },
    total: { ...INT, doc: 'The sum of their values.' },
    bearing: { type: 'text', doc: 'Where on the map it lies, such as north-west.' },
  },
  key: ['path'],
  order: [{ column: 'total', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.map.receipt',
  revision: 1,
  fields: { lots: INT, no_data: INT, districts: INT, roads: INT, connectors: INT },
});

export default defineOperation({
  id: 'map-scene',
  revision: 1,
  summary: 'Write a repository as a candidate scene: districts, lots, terrain, roads and connectors.',
  family: 'relational',
  kind: 'visualize',
  execution: 'pure_projection',
  inputs: { plots: PLOTS, districts: DISTRICTS, measures: MEASURES, imports: IMPORTS, hidden: HIDDEN },
  outputs: { ...SCENE_PORTS, lots: LOTS, folders: FOLDERS, receipt: RECEIPT },
  parameters: { height: HEIGHT },
  limits: SCENE_LIMITS,
});
