import { defineRelation } from '../../src/sdk/index.js';

/** Every map has this size in microdegrees, and lies around 0, 0, where a degree is as wide as it is high. */
export const [MAP_WIDTH, MAP_HEIGHT] = [1_600_000, 1_000_000];
/** As many lots as fit a scene. */
export const MAP_LIMITS = { max_files: 120_000 };

const INT = { type: 'int' } as const;
const BOX = { west_e6: INT, south_e6: INT, east_e6: INT, north_e6: INT };

export const PLOTS = defineRelation({
  id: 'adit.map.plots',
  revision: 1,
  columns: { path: { type: 'path' }, ...BOX },
  key: ['path'],
});

export const DISTRICTS = defineRelation({
  id: 'adit.map.districts',
  revision: 1,
  columns: { path: { type: 'path' }, files: INT, ...BOX },
  key: ['path'],
});

export const MEASURES = defineRelation({
  id: 'adit.map.measures',
  revision: 1,
  columns: {
    path: { type: 'path' },
    role: { type: 'text' },
    value: { type: 'int', nullable: true, doc: 'What its height stands for.' },
    no_data: { type: 'text', nullable: true, doc: 'Why it has no height.' },
    revisions: { type: 'int', nullable: true, doc: 'The commits that changed it, less those set aside.' },
    top_author: { type: 'text', nullable: true, doc: 'The author of most of those. Co-authors do not count.' },
    last_commit: { type: 'text', nullable: true, doc: 'The newest of those.' },
  },
  key: ['path'],
});

export const HEIGHT = {
  type: 'choice',
  of: ['revisions', 'complexity'],
  default: 'revisions',
  doc: 'What height stands for.',
} as const;
