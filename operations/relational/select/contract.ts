import { ANY_RELATION, type ColumnType, defineOperation, own } from '../../../src/sdk/index.js';
import { addColumn, COLUMN_NAMES, columnOf, columnsOf, derivedType, RELATIONAL } from '../common.js';
import { DERIVATION, derivedColumnType } from './derive.js';

export default defineOperation({
  ...RELATIONAL,
  id: 'select',
  summary: 'Derive columns, then keep and rename some, and optionally drop repeated rows.',
  stable: true,
  kind: 'select',
  tools: ['polars'],
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION },
  parameters: {
    derive: { type: 'list', of: DERIVATION, default: [], doc: 'New columns, each {name, op, of, value}.' },
    columns: { ...COLUMN_NAMES, min: 1, optional: true, doc: 'The columns to keep, in order. Default: all.' },
    rename: { type: 'map', of: { type: 'text' }, default: {}, doc: 'OLD: NEW, for columns that are kept.' },
    distinct: { type: 'bool', default: false, doc: 'Keep one of each set of equal rows.' },
  },
  infer({ parameters, inputs: { rows } }) {
    const all = { ...rows.columns };
    for (const [index, derivation] of parameters.derive.entries()) {
      addColumn(all, derivation.name, derivedColumnType(derivation, all, ['derive', index]), ['derive', index, 'name']);
    }
    const kept = parameters.columns ? columnsOf({ columns: all }, parameters.columns, ['columns']) : all;
    for (const name of Object.keys(parameters.rename)) columnOf({ columns: kept }, name, ['rename', name]);
    const renamed = (name: string) => own(parameters.rename, name) ?? name;
    const columns: Record<string, ColumnType> = {};
    for (const [name, type] of Object.entries(kept)) addColumn(columns, renamed(name), type, ['rename', name]);

    const isKept = (name: string) => Object.hasOwn(kept, name);
    const keepsKey = rows.key.length > 0 && rows.key.every(isKept);
    const key = keepsKey ? rows.key.map(renamed) : parameters.distinct ? Object.keys(columns) : [];
    // An order holds only as far as its first column that is dropped.
    const order = rows.order.filter((_, index) => rows.order.slice(0, index + 1).every(({ column }) => isKept(column)));
    return {
      rows: derivedType(
        columns,
        key,
        order.map((term) => ({ ...term, column: renamed(term.column) })),
      ),
    };
  },
});
