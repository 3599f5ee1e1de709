import {
  ANY_RELATION,
  cellType,
  checkValue,
  defineOperation,
  type Pointer,
  type RelationType,
  ValueError,
  type ValueOf,
} from '../../../src/sdk/index.js';
import { columnOf, demandType, RELATIONAL } from '../common.js';

export const COMPARISONS = ['equal', 'not_equal', 'above', 'below', 'at_least', 'at_most'] as const;

const CONDITION = {
  type: 'record',
  fields: {
    column: { type: 'text' },
    is: {
      type: 'choice',
      of: [...COMPARISONS, 'in', 'not_in', 'like', 'not_like', 'containing', 'missing', 'present'],
    },
    value: { type: 'scalar', optional: true },
    values: { type: 'list', of: { type: 'scalar' }, optional: true },
    other: { type: 'text', optional: true },
  },
} as const;

export type Condition = ValueOf<typeof CONDITION>;

function operandsFor(test: Condition['is']): readonly string[] {
  if (test === 'missing' || test === 'present') return [];
  if (test === 'in' || test === 'not_in') return ['values'];
  return test === 'like' || test === 'not_like' || test === 'containing' ? ['value', 'values'] : ['value', 'other'];
}

function checkCondition({ column: name, is, ...given }: Condition, type: RelationType, at: Pointer): void {
  const column = columnOf(type, name, [...at, 'column']);
  const wanted = operandsFor(is);
  const operands = Object.keys(given);
  if (operands.length !== Math.min(1, wanted.length) || !operands.every((operand) => wanted.includes(operand))) {
    throw new ValueError(at, `"${is}" takes ${wanted.map((operand) => `"${operand}"`).join(' or ') || 'nothing more'}`);
  }
  if (wanted.includes('value') && wanted.includes('values'))
    demandType(column, name, ['path', 'text'], [...at, 'column']);
  if (given.other !== undefined)
    demandType(columnOf(type, given.other, [...at, 'other']), given.other, [column.type], [...at, 'other']);
  if (given.value !== undefined) checkValue(cellType(column), given.value, [...at, 'value']);
  if (given.values) checkValue({ type: 'list', of: cellType(column) }, given.values, [...at, 'values']);
}

export default defineOperation({
  ...RELATIONAL,
  id: 'filter',
  summary: 'Keep the rows that meet conditions.',
  stable: true,
  kind: 'filter',
  tools: ['polars'],
  inputs: { rows: ANY_RELATION },
  outputs: { rows: ANY_RELATION },
  parameters: {
    where: { type: 'list', of: CONDITION, min: 1, doc: 'Conditions, each {column, is} and a value, values or other.' },
    match: { type: 'choice', of: ['all', 'any'], default: 'all', doc: 'How many of the conditions a row must meet.' },
  },
  infer({ parameters, inputs: { rows } }) {
    for (const [index, condition] of parameters.where.entries()) checkCondition(condition, rows, ['where', index]);
    return { rows };
  },
});
