import { ANY_RELATION, COLUMN_TYPES, type ColumnType, defineOperation, OPEN_RELATION } from '../../../src/sdk/index.js';
import { addColumn } from '../../relational/index.js';
import { namedTables } from '../query/named-tables.js';

const COLUMN = {
  type: 'record',
  fields: {
    name: { type: 'text' },
    type: { type: 'choice', of: COLUMN_TYPES },
    nullable: { type: 'bool', optional: true },
  },
} as const;

/** The workload names them. */
const TABLES: Readonly<Record<string, typeof ANY_RELATION>> = {};

export default defineOperation({
  id: 'sql-query',
  revision: 1,
  summary: 'Run one SQL query. Its tables are the inputs, under any names, and only those that it names are computed.',
  stable: true,
  family: 'relational',
  kind: 'select',
  execution: 'pure_projection',
  tools: ['duckdb'],
  inputs: TABLES,
  outputs: { rows: ANY_RELATION },
  parameters: {
    query: { type: 'text', optional: true, doc: "One statement that only reads, in DuckDB's SQL." },
    otherwise: { type: 'text', optional: true, doc: 'The query to run if there is none.' },
    columns: {
      type: 'list',
      of: COLUMN,
      min: 1,
      optional: true,
      doc: 'The columns of the result, each {name, type, nullable}. Only with them can a node or a view read it.',
    },
  },
  limits: { max_rows: 1_000_000, max_bytes: 2 ** 30, max_time_ms: 60_000 },
  reads({ parameters: { query, otherwise }, names }) {
    const named = namedTables(query ?? otherwise ?? '');
    return names.filter((name) => named.has(name));
  },
  infer({ parameters }) {
    if (!parameters.columns) return { rows: OPEN_RELATION };
    const columns: Record<string, ColumnType> = {};
    for (const [at, { name, ...type }] of parameters.columns.entries()) addColumn(columns, name, type, ['columns', at]);
    return { rows: { ...OPEN_RELATION, columns, sequence: true } };
  },
});
