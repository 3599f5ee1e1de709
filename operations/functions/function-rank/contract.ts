import { defineOperation, defineRecord, defineRelation } from '../../../src/sdk/index.js';
import {
  AUTHORS,
  CLOCK,
  COMMIT_ROLES,
  COMMITS,
  PATH_ROLES,
  PERIOD_PARAMETERS,
  UNIT_PARAMETERS,
} from '../../history/index.js';
import { CORPUS_PARAMETERS } from '../../source/index.js';
import { FUNCTION_TOUCHES, FUNCTIONS } from '../relations.js';

const { function: _, parser, start_byte, end_byte, ...MEASURED } = FUNCTIONS.columns;

const RANKED = defineRelation({
  id: 'adit.functions.ranked',
  revision: 1,
  columns: {
    rank: { type: 'int', doc: 'From 1.' },
    ...MEASURED,
    lines: { type: 'int' },
    revisions: { type: 'int', doc: 'The commits that added it, or changed its own lines.' },
    authors: { type: 'int' },
    age: { type: 'int', nullable: true, unit: 'days', doc: 'Since the last of those commits.' },
    score: { type: 'int', doc: 'Revisions times complexity.' },
    role: { type: 'text', doc: "Its file's." },
    start_byte,
    end_byte,
    parser,
  },
  key: ['rank'],
});

const REVISIONS = defineRelation({
  id: 'adit.functions.revisions',
  revision: 1,
  columns: {
    rank: { type: 'int', doc: 'Of a function that is shown.' },
    path: { type: 'path' },
    name: { type: 'text' },
    position: { type: 'int' },
    commit: { type: 'text' },
    time: AUTHORS.columns.time,
    author: AUTHORS.columns.author,
    subject: { type: 'text' },
  },
  key: ['rank', 'position'],
  order: [{ column: 'rank' }, { column: 'position', descending: true }],
});

const RECEIPT = defineRecord({
  id: 'adit.functions.receipt',
  revision: 1,
  fields: {
    functions_found: { type: 'int' },
    files: { type: 'int', doc: 'Those that the functions lie in.' },
    commits_counted: { type: 'int', doc: 'Those that changed one of them.' },
    commits_set_aside: { type: 'int', doc: 'Those that did so too, but whose role says that it was no work on them.' },
    tooling_functions: { type: 'int', doc: 'In generated and vendored files, and other tooling.' },
    excluded_functions: { type: 'int', doc: 'By the config.' },
    unchanged_functions: { type: 'int', doc: 'With --since or --until: those that did not change in the period.' },
    spans_from: { type: 'text', optional: true, doc: 'The day that a span in --since or --until counts back from.' },
    source_first: { type: 'bool', doc: 'Whether tests and docs were put below source code that scores less.' },
  },
});

export default defineOperation({
  id: 'function-rank',
  revision: 1,
  summary: 'Count the revisions and authors of each function, and rank them.',
  family: 'relational',
  kind: 'aggregate',
  execution: 'pure_projection',
  inputs: {
    functions: FUNCTIONS,
    touches: FUNCTION_TOUCHES,
    commits: COMMITS,
    authors: AUTHORS,
    clock: CLOCK,
    labels: COMMIT_ROLES,
    roles: PATH_ROLES,
  },
  outputs: { functions: RANKED, ranked: RANKED, revisions: REVISIONS, receipt: RECEIPT },
  cuts: [{ ports: ['functions', 'revisions'], by: 'top', receipt: 'receipt', before: 'functions_found' }],
  parameters: {
    paths: CORPUS_PARAMETERS.paths,
    top: { type: 'count_or_all', default: 20, doc: 'How many to show.' },
    sort: {
      type: 'choice',
      of: ['score', 'revisions', 'complexity', 'nesting', 'lines', 'authors'],
      default: 'score',
      doc: 'Rank by this column. The score is revisions times complexity, with source code first.',
    },
    all_roles: UNIT_PARAMETERS.all_roles,
    ...PERIOD_PARAMETERS,
  },
});
