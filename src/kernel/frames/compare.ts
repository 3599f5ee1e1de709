import { comparePaths } from '../core/paths.js';
import type { OrderTerm } from '../types/data-types.js';
import type { Column } from './column.js';

type Comparator = (left: number, right: number) => number;
type Columns = Readonly<Record<string, Column>>;

function byNumbers(all: Columns, terms: readonly OrderTerm[]): Comparator {
  const columns = terms.map(({ column }) => all[column]!.values);
  const signs = terms.map(({ descending }) => (descending ? -1 : 1));
  return (left, right) => {
    for (let term = 0; term < columns.length; term++) {
      const a = columns[term]![left]!;
      const b = columns[term]![right]!;
      if (a < b) return -signs[term]!;
      if (a > b) return signs[term]!;
      if (a !== b && Number.isNaN(a) !== Number.isNaN(b)) return Number.isNaN(a) ? 1 : -1;
    }
    return 0;
  };
}

/** In the order that a dictionary would give. */
function byTexts({ values, texts }: Column, { descending }: OrderTerm): Comparator {
  return (left, right) => {
    const a = texts![values[left]!];
    const b = texts![values[right]!];
    if (a === b) return 0;
    if (a === undefined || b === undefined) return a === undefined ? 1 : -1;
    return descending ? comparePaths(b, a) : comparePaths(a, b);
  };
}

/** Compares two rows by index. Nulls come last in either direction. Text with no dictionary is read only on a tie. */
export function rowComparator(columns: Columns, terms: readonly OrderTerm[]): Comparator {
  const at = terms.findIndex(({ column }) => columns[column]!.texts);
  if (at === -1) return byNumbers(columns, terms);
  const before = byNumbers(columns, terms.slice(0, at));
  const text = byTexts(columns[terms[at]!.column]!, terms[at]!);
  const after = rowComparator(columns, terms.slice(at + 1));
  return (left, right) => before(left, right) || text(left, right) || after(left, right);
}
