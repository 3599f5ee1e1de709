import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { CORPUS_PORTS } from '../../source/index.js';

const LOCATORS = defineRelation({
  id: 'adit.survey.locators',
  revision: 1,
  columns: {
    source: { type: 'path' },
    line: { type: 'int' },
    target: { type: 'text', doc: 'As it is written.' },
    resolution: { type: 'text', doc: 'resolved, missing, external or unsupported.' },
    kind: { type: 'text', doc: 'link, image, include, or the mention of a path.' },
    path: { type: 'path', nullable: true, doc: 'The file or folder that it leads to.' },
    why: { type: 'text', nullable: true, doc: 'Why it is missing or unsupported.' },
    near_match: { type: 'text', nullable: true },
  },
  key: ['source', 'line', 'target', 'kind'],
  order: [{ column: 'source' }, { column: 'line' }],
});

const ANCHORS = defineRelation({
  id: 'adit.survey.anchors',
  revision: 1,
  columns: {
    id: { type: 'text', doc: 'Its kind, a colon, and its path, path#heading or URL.' },
    kind: { type: 'text', doc: 'file, folder, heading or url.' },
    title: { type: 'text', nullable: true, doc: "A heading's text." },
  },
  key: ['id'],
});

const EDGES = defineRelation({
  id: 'adit.survey.edges',
  revision: 1,
  columns: {
    from: { type: 'text' },
    to: { type: 'text' },
    kind: { type: 'text', doc: 'contains or references.' },
    weight: {
      type: 'int',
      doc: 'How much it says of the layout of the docs: from 4 between two documents, to 0 for a URL.',
    },
  },
  key: ['from', 'to', 'kind'],
});

const ROUTES = defineRelation({
  id: 'adit.survey.routes',
  revision: 1,
  columns: {
    source: { type: 'path' },
    target: { type: 'text', doc: 'Another surveyed document, or a missing target as it is written.' },
    resolution: { type: 'text' },
    links: { type: 'int' },
  },
  key: ['source', 'target', 'resolution'],
  order: [{ column: 'resolution' }, { column: 'links', descending: true }],
});

const REGIONS = defineRelation({
  id: 'adit.survey.regions',
  revision: 1,
  columns: {
    path: { type: 'path', doc: 'Each Markdown file of the corpus.' },
    state: { type: 'text', doc: 'surveyed or unknown.' },
    why: { type: 'text', nullable: true, doc: 'If unknown: not_linked, past_bound, or why it could not be read.' },
    depth: { type: 'int', nullable: true, unit: 'links from a seed' },
  },
  key: ['path'],
});

const COVERAGE = defineRecord({
  id: 'adit.survey.coverage',
  revision: 1,
  fields: {
    seeds: { type: 'int' },
    documents: { type: 'int', doc: 'How many Markdown files the repository has.' },
    surveyed: { type: 'int' },
    not_linked: { type: 'int', doc: 'How many of them no surveyed document links to.' },
    resolved: { type: 'int' },
    missing: { type: 'int' },
    external: { type: 'int' },
    unsupported: { type: 'int' },
    exempt: { type: 'int', doc: "How many of the unsupported are so because of a link checker's comment." },
  },
});

export default defineOperation({
  id: 'docs-survey',
  revision: 1,
  summary: 'Follow the links and paths in Markdown documents from some starting files, and check each.',
  family: 'source',
  kind: 'traverse',
  execution: 'exact_read',
  tools: ['git'],
  inputs: CORPUS_PORTS,
  outputs: {
    locators: LOCATORS,
    missing: LOCATORS,
    frontier: LOCATORS,
    anchors: ANCHORS,
    edges: EDGES,
    routes: ROUTES,
    regions: REGIONS,
    coverage: COVERAGE,
  },
  parameters: {
    seeds: {
      type: 'list',
      of: { type: 'path' },
      default: [],
      doc: 'Markdown files, or folders of them. Default: README.md and AGENTS.md.',
    },
    depth: { type: 'int', min: 0, max: 64, default: 16, doc: 'How many links deep to go from a starting file.' },
  },
  limits: { max_files: 20_000, max_rows: 2_000_000, max_depth: 64 },
});
