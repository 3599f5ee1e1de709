import {
  ANY_RELATION,
  type ColumnType,
  defineOperation,
  type Pointer,
  type RelationType,
  ValueError,
  type ValueOf,
} from '../../../src/sdk/index.js';
import { addColumn, COLUMN_NAMES, columnOf, columnsOf, demandType, derivedType, RELATIONAL } from '../common.js';

const AGGREGATE = {
  type: 'record',
  fields: {
    name: { type: 'text' },
    op: { type: 'choice', of: ['count', 'count_distinct', 'sum', 'min', 'max', 'top', 'majority'] },
    column: { type: 'text', optional: true },
    by: { type: 'text', optional: true },
  },
} as const;

export type Aggregate = ValueOf<typeof AGGREGATE>;

function aggregateType(
  { op, column: name, by }: Aggregate,
  rows: RelationType,
  hasGroups: boolean,
  at: Pointer,
): ColumnType {
  if ((op === 'top') !== (by !== undefined)) throw new ValueError(at, 'top, and nothing else, takes a "by"');
  if (name === undefined) {
    if (op === 'count') return { type: 'int' };
    throw new ValueError(at, `${op} needs a "column"`);
  }
  const column = columnOf(rows, name, [...at, 'column']);
  if (by !== undefined)
    return { ...column, nullable: column.nullable || columnOf(rows, by, [...at, 'by']).nullable || !hasGroups };
  if (op === 'min' || op === 'max') return { ...column, nullable: column.nullable || !hasGroups };
  if (op !== 'sum' && op !== 'majority') return { type: 'int' };
  demandType(column, name, op === 'sum' ? ['int', 'float', 'bool'] : ['int', 'bool'], [...at, 'column']);
  return {
    type: column.type === 'float' ? 'float' : 'int',
    unit: op === 'sum' ? column.unit : undefined,
    nullable: column.nullable,
  };
}

export default defineOperation({
  ...RELATIONAL,
  id: 'group-aggregate',
  summary: 'Group rows by some columns, and count or sum each group.',
  stable: true,
  kind: 'aggregate',
  tools: ['polars'],
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION },
  parameters: {
    by: { ...COLUMN_NAMES, default: [], doc: 'The columns to group by. With none, there is one row for all.' },
    aggregates: {
      type: 'list',
      of: AGGREGATE,
      min: 1,
      doc: 'New columns, each {name, op, column, by}. Nulls are skipped, and a sum of only nulls is null.',
    },
  },
  infer({ parameters: { by, aggregates }, inputs: { rows } }) {
    const columns = columnsOf(rows, by, ['by']);
    for (const [index, aggregate] of aggregates.entries()) {
      const at = ['aggregates', index];
      addColumn(columns, aggregate.name, aggregateType(aggregate, rows, by.length > 0, at), [...at, 'name']);
    }
    return { rows: derivedType(columns, by) };
  },
});
