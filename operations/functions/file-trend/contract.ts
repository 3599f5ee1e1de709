import { ANY_RELATION, defineOperation, defineRecord, defineRelation, lookUp } from '../../../src/sdk/index.js';
import { SOURCE } from '../../git/index.js';
import { ANCESTRY, CLOCK, COMMITS, MERGES, PERIOD_PARAMETERS, RENAMES, TOUCHES } from '../../history/index.js';
import { CORPUS_PARAMETERS, CORPUS_PORTS } from '../../source/index.js';
import { FUNCTIONS } from '../relations.js';

const COMPLEXITY = { type: 'int', doc: 'That of all its functions, and one for each branch outside them.' } as const;

export const TRENDS = defineRelation({
  id: 'adit.trend.files',
  revision: 1,
  columns: {
    rank: { type: 'int', doc: 'From 1.' },
    path: { type: 'path' },
    complexity_then: { ...COMPLEXITY, nullable: true, doc: 'Null for what adit cannot parse.' },
    complexity_now: { ...COMPLEXITY, nullable: true },
    lines_then: { type: 'int', doc: 'At the start of the period, or in its first version if that came later.' },
    lines_now: { type: 'int' },
    is_new: { type: 'bool', doc: 'Whether its first version lies in the period.' },
    verdict: {
      type: 'text',
      doc: 'getting worse, getting better, steady or unchanged. Without a complexity: growing, shrinking, steady or unchanged.',
    },
    sparkline: { type: 'text', doc: 'Its complexity at each point, or else its lines.' },
  },
  key: ['path'],
  order: [{ column: 'rank' }],
});

export const POINTS = defineRelation({
  id: 'adit.trend.points',
  revision: 1,
  columns: {
    path: { type: 'path', doc: "Today's." },
    point: { type: 'int', doc: 'From 0, the oldest first.' },
    commit: { type: 'text', doc: 'A commit of the main line.' },
    time: COMMITS.columns.time,
    date: { type: 'text', doc: 'That time as a day, in UTC.' },
    path_then: { type: 'path' },
    lines: { type: 'int' },
    complexity: { ...COMPLEXITY, nullable: true },
  },
  key: ['path', 'point'],
});

export const FUNCTION_TRENDS = defineRelation({
  id: 'adit.trend.functions',
  revision: 1,
  columns: {
    path: { type: 'path' },
    name: FUNCTIONS.columns.name,
    scope: FUNCTIONS.columns.scope,
    line: FUNCTIONS.columns.line,
    start_byte: FUNCTIONS.columns.start_byte,
    complexity_then: {
      type: 'int',
      nullable: true,
      doc: "That of the function of this name at the file's first point. Null if there was none.",
    },
    complexity_now: FUNCTIONS.columns.complexity,
    verdict: { type: 'text', doc: 'getting worse, getting better, steady, or new if it is new here under this name.' },
  },
  key: ['path', 'start_byte'],
});

const RECEIPT = defineRecord({
  id: 'adit.trend.receipt',
  revision: 1,
  fields: {
    files_found: { type: 'int' },
    worse: { type: 'int', doc: 'Of the files that are shown.' },
    better: { type: 'int' },
    new_files: { type: 'int' },
    unparsed: { type: 'int', doc: 'Those with no complexity.' },
  },
});

export default defineOperation({
  id: 'file-trend',
  revision: 1,
  summary: 'Measure some files at a dozen points of the main line, and say which way each is going.',
  family: 'source',
  kind: 'measure',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: {
    source: SOURCE,
    hotspots: ANY_RELATION,
    ...CORPUS_PORTS,
    touches: TOUCHES,
    renames: RENAMES,
    commits: COMMITS,
    merges: MERGES,
    ancestry: ANCESTRY,
    clock: CLOCK,
  },
  outputs: { files: TRENDS, points: POINTS, functions: FUNCTION_TRENDS, receipt: RECEIPT },
  cuts: [{ ports: ['files', 'points', 'functions'], by: 'top', receipt: 'receipt', before: 'files_found' }],
  parameters: {
    paths: {
      ...CORPUS_PARAMETERS.paths,
      doc: 'These files, and the hotspots in these folders. Default: all hotspots.',
    },
    top: { type: 'count_or_all', default: 10, doc: 'How many files to show. One that you name is always shown.' },
    since: PERIOD_PARAMETERS.since,
  },
  infer({ inputs: { hotspots } }) {
    lookUp(hotspots.columns, 'path', 'column', []);
    return {};
  },
});
