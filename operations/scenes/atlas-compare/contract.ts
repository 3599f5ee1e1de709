import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { ATLAS, REGIONS } from '../atlas/relations.js';

const TEXT = { type: 'text' } as const;

const CHANGES = defineRelation({
  id: 'adit.atlas.changes',
  revision: 1,
  columns: {
    change: {
      ...TEXT,
      doc: 'Of a region: inserted, removed, moved or interest_changed. Of a cluster: merged or split.',
    },
    name: { ...TEXT, doc: 'The region, the cluster that others merged into, or the one that split.' },
    detail: TEXT,
  },
  key: ['name', 'change'],
});

const DELTA = defineRecord({
  id: 'adit.atlas.delta',
  revision: 1,
  fields: {
    delta_id: { ...TEXT, doc: 'The digest of the two revisions and the changes.' },
    from: { ...TEXT, nullable: true, doc: 'Null if that atlas had no region.' },
    to: TEXT,
  },
});

export default defineOperation({
  id: 'atlas-compare',
  revision: 1,
  summary: 'List how one revision of an atlas differs from another.',
  family: 'relational',
  kind: 'compare',
  execution: 'pure_projection',
  inputs: { from: ATLAS, from_regions: REGIONS, to: ATLAS, to_regions: REGIONS },
  outputs: { changes: CHANGES, delta: DELTA },
  parameters: {},
});
