import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import { PARTIAL_CLONE, SOURCE, VERSIONS } from '../../git/index.js';
import { BOTH_PARTS, SETTINGS } from '../../history/index.js';
import { ABSENT, PATHS } from '../lookup.js';
import { SET_ASIDE, SUGGESTIONS } from '../rows/relations.js';

const QUERY = defineRelation({
  id: 'adit.impact.query',
  revision: 1,
  columns: {
    path: { type: 'path' },
    changes: { type: 'int', doc: 'Those that count as evidence; 0 means no history yet.' },
    is_new: { type: 'bool', doc: 'Whether the basis lacks it.' },
    renamed_from: { type: 'path', nullable: true, doc: 'The old name under which it was asked for.' },
    near_match: { type: 'path', nullable: true, doc: 'For a new file, one that may have been meant.' },
  },
  key: ['path'],
});

const RECEIPT = defineRecord({
  id: 'adit.impact.receipt',
  revision: 1,
  fields: {
    candidates: { type: 'int', doc: 'Files that anything speaks for.' },
    shown: { type: 'int' },
    left_out: { type: 'int', doc: 'Candidates past --top.' },
    observed: { type: 'int', doc: 'Suggestions that rest on shared commits, or on a leftover.' },
    inferred: { type: 'int', doc: 'Suggestions that rest on neither.' },
    hidden_by_config: { type: 'int' },
    changes: { type: 'int', doc: 'Those of the files asked about, summed.' },
    ...SET_ASIDE,
  },
});

export default defineOperation({
  id: 'impact-rank',
  revision: 3,
  summary: 'Rank the files most likely to need a change along with some others, or along with a change.',
  family: 'relational',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: {
    source: SOURCE,
    blobs: PARTIAL_CLONE,
    ...BOTH_PARTS,
    settings: SETTINGS,
    absent: ABSENT,
    versions: VERSIONS,
  },
  outputs: { suggestions: SUGGESTIONS, query: QUERY, receipt: RECEIPT },
  cuts: [{ ports: ['suggestions'], by: 'top', receipt: 'receipt', before: 'candidates' }],
  parameters: {
    paths: PATHS,
    top: { type: 'count_or_all', default: 10, doc: 'How many files to show.' },
  },
});
