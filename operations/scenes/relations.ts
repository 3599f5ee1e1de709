import { defineRecord, defineRelation } from '../../src/sdk/index.js';

const PACKAGE = defineRecord({
  id: 'adit.scene.package',
  revision: 1,
  fields: {
    asked: { type: 'text', doc: 'SCENE@n, or WORKING for the files on disk.' },
    label: { type: 'text', nullable: true, doc: 'The name that the package gives itself.' },
    authority: { type: 'text', nullable: true },
    cited_id: { type: 'text', nullable: true, doc: 'The package that the commit names. WORKING has none.' },
    found_id: { type: 'text', nullable: true, doc: 'The digest of what the store holds under that id.' },
    snapshot_id: { type: 'text', nullable: true },
    parent_id: { type: 'text', nullable: true, doc: 'The package that this one names as its parent.' },
    previous_id: { type: 'text', nullable: true, doc: 'The package of the commit before.' },
  },
});

const SOURCES = defineRelation({
  id: 'adit.scene.sources',
  revision: 1,
  columns: {
    id: { type: 'text' },
    role: { type: 'text' },
    path: { type: 'text' },
    cited_digest: { type: 'text' },
    found_digest: { type: 'text', nullable: true, doc: 'Of the frozen bytes, if the store has any.' },
    bytes: { type: 'int' },
    text: { type: 'text', nullable: true, dictionary: false },
  },
  key: [],
  order: [{ column: 'id' }],
});

/** What a scene is made of, which is all that an atlas knows of it. A rejected scene has no rows. */
export const MAKEUP = defineRelation({
  id: 'adit.scene.makeup',
  revision: 1,
  columns: {
    packet_id: { type: 'text' },
    measure: {
      type: 'text',
      doc: 'objects.LAYER counts objects. ground.MATERIAL and ground count vertices with and without data.',
    },
    value: { type: 'int' },
  },
  key: ['measure'],
});

export const SCENE_PORTS = { package: PACKAGE, sources: SOURCES };
export const SCENE_LIMITS = { max_string_bytes: 2 ** 27 };
