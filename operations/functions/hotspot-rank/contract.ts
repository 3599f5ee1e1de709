import {
  ANY_RELATION,
  type ColumnTypes,
  defineOperation,
  defineRecord,
  defineRelation,
  lookUp,
} from '../../../src/sdk/index.js';
import { PATH_ROLES, UNITS } from '../../history/index.js';
import { CORPUS_PORTS } from '../../source/index.js';

const RECEIPT = defineRecord({
  id: 'adit.hotspots.receipt',
  revision: 1,
  fields: {
    rows_before: { type: 'int' },
    rows_kept: { type: 'int' },
    rows_left_out: { type: 'int' },
    source_first: { type: 'bool', doc: 'Whether tests, docs or data were put below source code that scores less.' },
    partly_parsed: { type: 'int', doc: 'Files whose complexity may be too low, since the parser skipped some syntax.' },
  },
});

const RANK = {
  rank: { type: 'int', doc: 'From 1.' },
  is_source: { type: 'bool', doc: 'Whether it is, or holds, source code.' },
} as const;
const COMPLEXITY = {
  type: 'int',
  nullable: true,
  doc: 'That of all its functions, and one for each branch outside them. Null for what adit cannot parse.',
} as const;

export default defineOperation({
  id: 'hotspot-rank',
  revision: 1,
  summary: 'Rank paths by a column, with source code first for the score, and measure the complexity of those shown.',
  family: 'source',
  kind: 'order',
  execution: 'exact_read',
  tools: ['git', 'ast-grep'],
  inputs: { rows: ANY_RELATION, units: UNITS, roles: PATH_ROLES, ...CORPUS_PORTS },
  outputs: { shown: ANY_RELATION, rows: ANY_RELATION, receipt: RECEIPT },
  cuts: [{ ports: ['shown'], by: 'top', receipt: 'receipt', before: 'rows_before' }],
  parameters: {
    top: { type: 'count_or_all', default: 20, doc: 'How many to show.' },
    sort: { type: 'text', default: 'score', doc: 'A column of numbers, or complexity.' },
    measure: { type: 'bool', default: true, doc: 'Whether to parse the files. If not, each complexity is null.' },
  },
  infer({ parameters: { sort }, inputs: { rows } }) {
    const ranked: ColumnTypes = { ...rows.columns, ...RANK };
    const shown: ColumnTypes = { ...ranked, complexity: COMPLEXITY };
    lookUp(rows.columns, 'path', 'column', []);
    lookUp(shown, sort, 'column', ['sort']);
    const common = { revision: 1, key: ['path'], order: [{ column: 'rank' }] };
    return {
      shown: defineRelation({ ...common, id: 'adit.hotspots', columns: shown }),
      rows: defineRelation({ ...common, id: 'adit.hotspots.ranked', columns: ranked }),
    };
  },
});
