import { ANY_RELATION, defineOperation, defineRecord } from '../../../src/sdk/index.js';
import { COLUMN_NAMES, columnOf, columnsOf, derivedType, RELATIONAL } from '../common.js';

const TEXTS = { type: 'list', of: { type: 'text' } } as const;

const PROJECTION = defineRecord({
  id: 'adit.projection',
  revision: 1,
  fields: {
    source: { type: 'text', nullable: true, doc: 'The artifact that is pictured.' },
    ordering: { ...TEXTS, doc: 'The columns that decide which rows are first. A minus is descending.' },
    most: { type: 'int' },
    rows: { type: 'int' },
    rows_shown: { type: 'int' },
    rows_left_out: { type: 'int' },
    columns_left_out: TEXTS,
  },
});

export default defineOperation({
  ...RELATIONAL,
  id: 'visualize',
  summary: 'Take the rows and columns that one picture shows, and record what it leaves out.',
  kind: 'visualize',
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION, projection: PROJECTION },
  cuts: [{ ports: ['rows'], by: 'most', receipt: 'projection', before: 'rows' }],
  parameters: {
    most: { type: 'int', min: 1, max: 250_000, default: 200, doc: 'How many rows to show.' },
    columns: { ...COLUMN_NAMES, min: 1, optional: true, doc: 'The columns to show. Default: all.' },
    descending: {
      type: 'text',
      optional: true,
      doc: "Take the rows with most of this. Default: the relation's first.",
    },
    source: { type: 'text', optional: true, doc: 'The id of the artifact, for the record.' },
  },
  infer({ parameters: { columns, descending }, inputs: { rows } }) {
    if (descending !== undefined) columnOf(rows, descending, ['descending']);
    const shown = columnsOf(rows, columns ?? Object.keys(rows.columns), ['columns']);
    // No other column can start with an underscore.
    return { rows: derivedType({ _rank: { type: 'int' }, ...shown }, ['_rank']) };
  },
});
