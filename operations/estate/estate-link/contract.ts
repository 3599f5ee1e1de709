import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { ENTITIES } from '../relations.js';

export const LAYERED = defineRelation({
  id: `${ENTITIES.id}.collected`,
  revision: ENTITIES.revision,
  columns: { layer: { type: 'text' }, ...ENTITIES.columns },
  key: ['layer', 'type', 'name', 'ecosystem', 'path'],
  order: [{ column: 'layer' }],
});

const TEXT = { type: 'text' } as const;
const DERIVED = { type: 'bool', doc: 'Whether it follows from names, and is written in no file.' } as const;

export const LINKS = defineRelation({
  id: 'adit.estate.links',
  revision: 1,
  columns: {
    from_layer: TEXT,
    to_layer: TEXT,
    import_name: TEXT,
    package_name: TEXT,
    derived: DERIVED,
    ecosystem: TEXT,
    files: { type: 'int', doc: 'Those that import it.' },
  },
  key: ['from_layer', 'to_layer', 'import_name', 'ecosystem'],
});

const DEPENDENCIES = defineRelation({
  id: 'adit.estate.dependencies',
  revision: 1,
  columns: {
    from_layer: TEXT,
    to_layer: TEXT,
    links: { type: 'int' },
    packages: { type: 'int' },
    main_package: { ...TEXT, doc: 'The one with the most links.' },
  },
  key: ['from_layer', 'to_layer'],
  order: [{ column: 'links', descending: true }],
});

const AMBIGUOUS = defineRelation({
  id: 'adit.estate.ambiguous',
  revision: 1,
  columns: {
    from_layer: TEXT,
    import_name: TEXT,
    package_name: TEXT,
    ecosystem: TEXT,
    declared_in: { ...TEXT, doc: 'The layers, with commas between.' },
  },
  key: ['from_layer', 'import_name', 'ecosystem'],
});

const JOINED = defineRelation({
  id: 'adit.estate.joined',
  revision: 1,
  columns: { type: TEXT, name: TEXT, ecosystem: TEXT, layers: { ...TEXT, doc: 'With commas between.' } },
  key: ['type', 'name', 'ecosystem'],
});

export const NODES = defineRelation({
  id: 'adit.estate.nodes',
  revision: 1,
  columns: {
    id: TEXT,
    type: TEXT,
    name: TEXT,
    layers: { ...TEXT, nullable: true, doc: 'Several, if it is joined. Null for a layer itself.' },
    layer: { ...TEXT, nullable: true, doc: 'The one that holds it. Null if it is joined, and for a layer itself.' },
    root: { type: 'bool', doc: 'Whether --root names it.' },
  },
  key: ['id'],
});

export const EDGES = defineRelation({
  id: 'adit.estate.edges',
  revision: 1,
  columns: {
    from: TEXT,
    to: TEXT,
    kind: { ...TEXT, doc: 'DECLARES, IMPORTS or DEPENDS_ON.' },
    derived: DERIVED,
    links: { type: 'int', nullable: true, doc: 'Between two layers.' },
  },
  key: ['from', 'to', 'kind'],
});

const count = (doc: string) => ({ type: 'int', doc }) as const;

const RECEIPT = defineRecord({
  id: 'adit.estate.receipt',
  revision: 1,
  fields: {
    derived_links: count('One for each importing layer and name.'),
    distinct_import_names: count('Among those links.'),
    ambiguous: count('Imports, by layer and name, of a package that several other layers declare.'),
    same_layer: count('Imports, by layer and name, that stay within the layer.'),
    too_short: count('Imports, by layer and name, whose package has too few parts to be sure of.'),
    unmatched: count('Imports, by layer and name, of no package in the estate.'),
    links_left_out: count('By --no-derived or --root.'),
    layers: count('Those with any code.'),
    entities: count('Before any are joined.'),
    joined_names: count('Each is one node of several layers.'),
    names_too_common: count('Not joined, for being in more than --join-max-layers.'),
    observed_edges: count('DECLARES and IMPORTS, in the whole estate.'),
    joined_functions: { ...count('Of the joined names, if functions are a join type.'), optional: true },
    nodes_left_out: count('Of the neighbourhood, past --top.'),
  },
});

export default defineOperation({
  id: 'estate-link',
  revision: 1,
  summary: "Join the entities of many layers, and link each import to another layer's package.",
  family: 'relational',
  kind: 'join',
  execution: 'pure_projection',
  inputs: { entities: LAYERED },
  outputs: {
    links: LINKS,
    dependencies: DEPENDENCIES,
    ambiguous: AMBIGUOUS,
    joined: JOINED,
    nodes: NODES,
    edges: EDGES,
    receipt: RECEIPT,
  },
  cuts: [{ ports: ['nodes', 'edges'], by: 'top', receipt: 'receipt', left_out: 'nodes_left_out' }],
  parameters: {
    join_types: {
      type: 'list',
      of: TEXT,
      default: ['package', 'import'],
      doc: 'The types that join by name: package, import, class, function, file, or none. Default: package,import.',
    },
    join_max_layers: { type: 'int', min: 1, default: 3, doc: 'Do not join a name that more layers have.' },
    min_segments: {
      type: 'int',
      min: 1,
      optional: true,
      doc: 'The fewest parts of a dotted package that can be linked to. Default: 3, unless the import plainly lies in it.',
    },
    derived: { type: 'bool', default: true, doc: 'Derive DEPENDS_ON links.' },
    root: {
      type: 'text',
      optional: true,
      doc: 'Keep the neighbourhood of TYPE:NAME, such as package:com.acme.core or layer:api.',
    },
    depth: { type: 'int', min: 0, max: 64, default: 2, doc: 'How many edges from --root to keep.' },
    top: { type: 'count_or_all', default: 200, doc: 'The most nodes of that neighbourhood to draw, nearest first.' },
  },
  // Functions take a second parse of every file, so the input `functions` is read only if they are asked for.
  reads({ parameters: { join_types, root = '' }, names }) {
    const isAsked = /^function:/i.test(root) || join_types.some((types) => /\bfunction\b/i.test(types));
    return names.filter((name) => name !== 'functions' || isAsked);
  },
});
