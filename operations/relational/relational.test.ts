// The relational operations against plain loops, on random tables with nulls.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../../generated/catalog.js';
import { seal } from '../../src/kernel/frames/artifact.js';
import { fillParameters } from '../../src/kernel/graph/parameters.js';
import { DEFAULT_LIMITS } from '../../src/kernel/types/limits.js';
import { globMatcher, pathMatcher } from '../../src/sdk/helpers/globs.js';
import { defineRelation, Frame, mapValues } from '../../src/sdk/index.js';

const type = defineRelation({
  id: 't',
  revision: 1,
  columns: { k: { type: 'text', nullable: true }, n: { type: 'int', nullable: true } },
  key: [],
});
const table = fc.array(
  fc.record({ k: fc.option(fc.constantFrom('a', 'b', 'c', 'é')), n: fc.option(fc.integer({ min: -2, max: 2 })) }),
);
const bag = (rows) => rows.map((row) => JSON.stringify(row)).sort();

async function apply(id, tables, given) {
  const { contract, load } = OPERATIONS.find((operation) => operation.contract.id === id);
  const parameters = fillParameters(contract.parameters, given, () => null);
  const outputTypes = contract.infer({ parameters, inputs: mapValues(tables, () => type) });
  const inputs = mapValues(tables, (rows) => Frame.fromRows(type, rows));
  const { outputs } = await (await load())({ inputs, parameters, outputTypes, limits: DEFAULT_LIMITS });
  return bag((await (await seal(outputTypes.rows, outputs.rows)).value()).rows());
}

test('join', async () => {
  const check = async (left, right, how) => {
    const expected = left.flatMap((row) => {
      const matches = right.filter(({ k }) => k !== null && k === row.k).map(({ n }) => ({ ...row, n_right: n }));
      if (how === 'semi' || how === 'anti') return matches.length > 0 === (how === 'semi') ? [row] : [];
      return matches.length === 0 && how === 'left' ? [{ ...row, n_right: null }] : matches;
    });
    expect(await apply('join', { left, right }, { on: ['k'], how })).toEqual(bag(expected));
  };
  await fc.assert(fc.asyncProperty(table, table, fc.constantFrom('inner', 'left', 'semi', 'anti'), check));
});

test('group-aggregate', async () => {
  const aggregates = ['count', 'count_distinct', 'sum', 'min'].map((op) => ({ name: op, op, column: 'n' }));
  const check = async (rows) => {
    const expected = [...new Set(rows.map(({ k }) => k))].map((k) => {
      const values = rows.filter((row) => row.k === k && row.n !== null).map(({ n }) => n);
      const sum = values.length > 0 ? values.reduce((total, n) => total + n, 0) : null;
      return {
        k,
        count: values.length,
        count_distinct: new Set(values).size,
        sum,
        min: values.length ? Math.min(...values) : null,
      };
    });
    expect(await apply('group-aggregate', { rows }, { by: ['k'], aggregates })).toEqual(bag(expected));
  };
  await fc.assert(fc.asyncProperty(table, check));
});

test('filter, select and order', async () => {
  const where = [
    { column: 'k', is: 'not_equal', value: 'b' },
    { column: 'n', is: 'not_in', values: [1] },
    { column: 'n', is: 'above', value: -2 },
  ];
  const check = async (rows) => {
    const kept = rows.filter(({ k, n }) => k !== null && k !== 'b' && n !== null && n !== 1 && n > -2);
    expect(await apply('filter', { rows }, { where })).toEqual(bag(kept));
    expect(await apply('select', { rows }, { distinct: true })).toEqual([...new Set(bag(rows))]);
    expect(await apply('order', { rows }, { by: [{ column: 'k', descending: true }] })).toEqual(bag(rows));
  };
  await fc.assert(fc.asyncProperty(table, check), { numRuns: 50 });
});

test('a glob is no regular expression, and its stars are bounded', () => {
  expect(['app/(a|b)/x', 'app/a/x'].map(globMatcher(['app/(a|b)/*']))).toEqual([true, false]);
  expect(['src/a', 'src/b'].map(globMatcher(['src/[!a]*']))).toEqual([false, true]);
  expect(['src/a.js', 'src/x/b.js', 'bytes://src/%E8.js'].every(globMatcher(['src/**.js']))).toBe(true);
  expect(() => globMatcher(['*a*a*a*a*a*a*b'])).toThrow('at most 6 stars');
});

test.each([
  [['a/gen'], ['a/gen/t.js']],
  [['/a/gen/'], ['a/gen/t.js']],
  [['**/gen'], ['a/gen/t.js']],
  [['a/*'], ['a/general.js']],
  [['a', '!a/gen/**'], ['a/general.js']],
  [['!a'], ['b.js']],
  [
    ['a', '!a/gen', '**/t.js'],
    ['a/gen/t.js', 'a/general.js'],
  ],
  [['**/g*n'], ['a/gen/t.js']],
  [
    ['/', '!b.js'],
    ['a/gen/t.js', 'a/general.js'],
  ],
  [[], []],
])('the list %j takes %j', (entries, taken) => {
  expect(['a/gen/t.js', 'a/general.js', 'b.js'].filter(pathMatcher(entries))).toEqual(taken);
});
