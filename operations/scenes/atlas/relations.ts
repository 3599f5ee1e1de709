import { defineRecord, defineRelation, grouped, omission } from '../../../src/sdk/index.js';
import { MAKEUP } from '../relations.js';

const [INT, TEXT] = [{ type: 'int' }, { type: 'text' }] as const;
const REGION = { ...TEXT, doc: 'scene, map or survey. A colon leads to a repository, or to the seeds of a survey.' };
const RUN = { ...TEXT, doc: 'The run that it comes from.' };

export const MOST_REGIONS = 128;

/** The regions that fit an atlas, and the omission of any others. */
export function withinLimit<T>(regions: readonly T[]) {
  const count = regions.length - MOST_REGIONS;
  const omissions =
    count > 0 ? [omission('node_limit', `Regions past the first ${grouped(MOST_REGIONS)}`, { count })] : [];
  return { regions: regions.slice(0, MOST_REGIONS), omissions };
}

export const MAKEUPS = defineRelation({
  id: 'adit.atlas.makeups',
  revision: 1,
  columns: { region: REGION, run_id: RUN, ...MAKEUP.columns },
  key: ['region', 'measure'],
});

export const REGIONS = defineRelation({
  id: 'adit.atlas.regions',
  revision: 1,
  columns: {
    region: REGION,
    objects: INT,
    cluster: { ...TEXT, doc: 'The most typical of the regions whose make-up is like its own.' },
    sector: { ...TEXT, doc: 'The south-west corner of its cell of 30°.' },
    longitude_e6: { ...INT, doc: "On the atlas's sphere. It follows from the name, and means nothing." },
    latitude_e6: INT,
    packet_id: TEXT,
    run_id: RUN,
  },
  key: ['region'],
});

export const ATLAS = defineRecord({
  id: 'adit.atlas',
  revision: 1,
  fields: {
    atlas_id: { ...TEXT, doc: 'Names this revision. It is the digest of the regions, less their runs.' },
    regions: INT,
    clusters: INT,
    sectors: INT,
  },
});
