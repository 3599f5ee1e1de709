import { defineOperation, defineRelation } from '../../../src/sdk/index.js';
import { ATLAS, MAKEUPS, REGIONS } from '../atlas/relations.js';

const CLUSTERS = defineRelation({
  id: 'adit.atlas.clusters',
  revision: 1,
  columns: { cluster: { type: 'text', doc: 'Its most typical region.' }, regions: { type: 'int' } },
  key: ['cluster'],
});

const SECTORS = defineRelation({
  id: 'adit.atlas.sectors',
  revision: 1,
  columns: { sector: { type: 'text' }, regions: { type: 'int' } },
  key: ['sector'],
});

export default defineOperation({
  id: 'atlas-build',
  revision: 1,
  summary: 'Place regions on a sphere by their names, and cluster them by their make-up.',
  family: 'relational',
  kind: 'aggregate',
  execution: 'pure_projection',
  inputs: { makeups: MAKEUPS },
  outputs: { regions: REGIONS, clusters: CLUSTERS, sectors: SECTORS, atlas: ATLAS },
  parameters: {},
});
