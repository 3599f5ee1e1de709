import { ANY_RELATION, defineOperation, ValueError } from '../../../src/sdk/index.js';
import { addColumn, COLUMN_NAMES, columnsOf, demandType, derivedType, RELATIONAL } from '../common.js';
import { addedColumns } from './columns.js';

export default defineOperation({
  ...RELATIONAL,
  id: 'join',
  summary: 'Match the rows of two relations on equal columns. The size is checked before the join is built.',
  stable: true,
  kind: 'join',
  tools: ['polars'],
  inputs: { left: ANY_RELATION, right: ANY_RELATION },
  outputs: { rows: ANY_RELATION },
  parameters: {
    on: { ...COLUMN_NAMES, min: 1, doc: 'The columns that must be equal. A null matches nothing.' },
    right_on: { ...COLUMN_NAMES, optional: true, doc: 'Their names on the right, if these differ.' },
    how: {
      type: 'choice',
      of: ['inner', 'left', 'semi', 'anti'],
      default: 'inner',
      doc: 'left keeps unmatched rows too; semi and anti keep left rows with, or without, a match.',
    },
    suffix: { type: 'text', default: '_right', doc: 'Added to a right column whose name the left has too.' },
  },
  infer({ parameters: { on, right_on, how, suffix }, inputs: { left, right } }) {
    const rightOn = right_on ?? on;
    const at = right_on ? 'right_on' : 'on';
    if (rightOn.length !== on.length) throw new ValueError([at], '"right_on" must name as many columns as "on"');
    const leftTypes = Object.values(columnsOf(left, on, ['on']));
    for (const [index, column] of Object.values(columnsOf(right, rightOn, [at])).entries()) {
      demandType(column, rightOn[index]!, [leftTypes[index]!.type], [at, index]);
    }
    if (how === 'semi' || how === 'anti') return { rows: left };

    const added = addedColumns(left, right, rightOn, suffix);
    const columns = { ...left.columns };
    for (const [name, as] of added) {
      addColumn(columns, as, { ...right.columns[name]!, ...(how === 'left' && { nullable: true }) }, ['suffix']);
    }
    const keyed = left.key.length > 0 && right.key.length > 0;
    const key = keyed ? [...left.key, ...right.key.flatMap((name) => added.get(name) ?? [])] : [];
    return { rows: derivedType(columns, key, left.order) };
  },
});
