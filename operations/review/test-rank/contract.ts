import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE, VERSIONS } from '../../git/index.js';
import { BOTH_PARTS, SETTINGS } from '../../history/index.js';
import { CORPUS_PORTS, DEFINITIONS, IMPORTS, MEMBERS, REFERENCES } from '../../source/index.js';
import { PATHS } from '../relations.js';

const TESTS = defineRelation({
  id: 'adit.review.tests',
  revision: 1,
  columns: {
    rank: { type: 'int', doc: 'From 1.' },
    path: { type: 'path' },
    reason: { type: 'text', doc: 'The strongest, in words.' },
    kind: { type: 'text', doc: 'Of that reason: changed, reference, import, history, fixture, name or folder.' },
    because_path: { type: 'path', doc: 'The changed file that leads to it.' },
    inferred: { type: 'bool', doc: 'Whether that reason rests on names or places alone.' },
  },
  key: ['path'],
  order: [{ column: 'rank' }],
});

const UNREACHED = defineRelation({
  id: 'adit.review.unreached',
  revision: 1,
  columns: { path: { type: 'path', doc: 'A changed file, prose apart, that leads to no test.' } },
  key: ['path'],
});

const SUITE = defineRelation({
  id: 'adit.review.suite',
  revision: 1,
  columns: { path: { type: 'path', doc: 'A file that adit takes for a test to run, after the change.' } },
  key: ['path'],
});

const RECEIPT = defineRecord({
  id: 'adit.review.tests-receipt',
  revision: 1,
  fields: {
    changed_files: { type: 'int' },
    suite: { type: 'int', doc: 'The test files that there are after the change.' },
    candidates: { type: 'int', doc: 'Those that anything speaks for.' },
    shown: { type: 'int' },
    build_files: { type: 'int', doc: 'Changed manifests and lockfiles, which can affect any test.' },
  },
});

export default defineOperation({
  id: 'test-rank',
  revision: 1,
  summary: 'Rank the test files that a change most likely affects, by references, imports, history and names.',
  family: 'relational',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git'],
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    ...BOTH_PARTS,
    settings: SETTINGS,
    versions: VERSIONS,
    files: CORPUS_PORTS.files,
    imports: IMPORTS,
    members: MEMBERS,
    definitions: DEFINITIONS,
    references: REFERENCES,
  },
  outputs: { tests: TESTS, unreached: UNREACHED, suite: SUITE, receipt: RECEIPT },
  cuts: [{ ports: ['tests'], by: 'top', receipt: 'receipt', before: 'candidates' }],
  parameters: { paths: PATHS, top: { type: 'count_or_all', default: 20, doc: 'How many test files to list.' } },
});
