import { fsum } from 'd3-array';
import { AditError, type Frame } from '../../../src/sdk/index.js';

/**
 * Each group's sum, or NaN for a group of only nulls. Polars' sums of floats change with its thread count. These are
 * exact until one last rounding, so no order of the rows changes them.
 *
 * `sorted` has the rows of each group together, and `sizes` says how many each group has.
 */
export function floatSums(sorted: Frame, name: string, sizes: Float64Array): Float64Array {
  const { values } = sorted.columns[name]!;
  let end = 0;
  return sizes.map((size) => {
    end += size;
    const group = values.subarray(end - size, end);
    if (sorted.type.columns[name]!.nullable && group.every(Number.isNaN)) return Number.NaN;
    const sum = fsum(group);
    if (Number.isFinite(sum)) return sum;
    throw new AditError(`the sum of "${name}" is too large for a float`, 'Divide it first.');
  });
}
