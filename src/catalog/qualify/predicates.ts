import { type Pointer, ValueError } from '../../kernel/core/errors.js';
import { type JsonObject, mapValues } from '../../kernel/core/json.js';
import type { Predicate } from '../../kernel/documents/delta.js';
import { type ColumnType, cellType } from '../../kernel/types/data-types.js';
import { checkValue, type ValueType } from '../../kernel/types/values.js';

const TESTS: Partial<Record<ValueType['type'], readonly string[]>> = {
  int: ['at_least', 'at_most'],
  decimal: ['at_least', 'at_most'],
  text: ['contains'],
  path: ['contains'],
};

/**
 * The predicate, with each decimal in its one spelling. One of the wrong type holds for no row, so `none` of it could
 * never fail.
 */
export function checkPredicate(predicate: Predicate, column: ColumnType, at: Pointer): Predicate {
  const type = cellType(column);
  return mapValues(predicate as JsonObject, (value, test) => {
    if (test === 'equals' || TESTS[type.type]?.includes(test)) return checkValue(type, value, [...at, test]);
    throw new ValueError([...at, test], `${test} does not apply to a column of ${column.type}`);
  });
}
