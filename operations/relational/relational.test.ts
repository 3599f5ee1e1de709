// The relational operations against plain loops, on random tables with nulls.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPERATIONS } from '../../generated/catalog.js';
import { seal } from '../../src/kernel/frames/artifact.js';
import { fillParameters } from '../../src/kernel/graph/parameters.js';
import { DEFAULT_LIMITS } from '../../src/kernel/types/limits.js';
import { globMatcher, pathMatcher } from '../../src/sdk/helpers/globs.js';
import { defineRelation, Frame, mapValues } from '../../src/sdk/index.js';

const relation = (k, n) =>
  defineRelation({
    id: 't',
    revision: 1,
    columns: { k: { ...k, nullable: true }, n: { ...n, nullable: true } },
    key: [],
  });
const INTS = relation({ type: 'text' }, { type: 'int' });
const FLOATS = relation({ type: 'text', dictionary: false }, { type: 'float' });

/** As a YAML file gives it. */
const spelled = (number) => (Number.isInteger(number) ? number : String(number));
const bag = (rows) => rows.map((row) => JSON.stringify(row)).sort();

async function apply(type, id, tables, given, port = 'rows') {
  const { contract, load } = OPERATIONS.find((operation) => operation.contract.id === id);
  const parameters = fillParameters(contract.parameters, given, () => null);
  const outputTypes = contract.infer({ parameters, inputs: mapValues(tables, () => type) });
  const inputs = mapValues(tables, (rows) => Frame.fromRows(type, rows));
  const { outputs } = await (await load()).run({ inputs, parameters, outputTypes, limits: DEFAULT_LIMITS });
  return bag((await (await seal(outputTypes[port], outputs[port])).value()).rows());
}

describe.each([
  ['ints and a dictionary', INTS, 1],
  ['floats and text with no dictionary', FLOATS, 0.25],
])('on %s', (_, type, unit) => {
  const n = fc.integer({ min: -2, max: 2 }).map((units) => units * unit);
  const table = fc.array(fc.record({ k: fc.option(fc.constantFrom('a', 'b', 'c', 'é')), n: fc.option(n) }));

  test('join', async () => {
    const check = async (left, right, how) => {
      const expected = left.flatMap((row) => {
        const matches = right.filter(({ k }) => k !== null && k === row.k).map(({ n }) => ({ ...row, n_right: n }));
        if (how === 'semi' || how === 'anti') return matches.length > 0 === (how === 'semi') ? [row] : [];
        return matches.length === 0 && how === 'left' ? [{ ...row, n_right: null }] : matches;
      });
      expect(await apply(type, 'join', { left, right }, { on: ['k'], how })).toEqual(bag(expected));
    };
    await fc.assert(fc.asyncProperty(table, table, fc.constantFrom('inner', 'left', 'semi', 'anti'), check), {
      numRuns: 50,
    });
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
      expect(await apply(type, 'group-aggregate', { rows }, { by: ['k'], aggregates })).toEqual(bag(expected));
    };
    await fc.assert(fc.asyncProperty(table, check), { numRuns: 50 });
  });

  test('filter, select and order', async () => {
    const where = [
      { column: 'k', is: 'not_equal', value: 'b' },
      { column: 'n', is: 'not_in', values: [spelled(unit)] },
      { column: 'n', is: 'above', value: spelled(-2 * unit) },
    ];
    const check = async (rows) => {
      const kept = rows.filter(({ k, n }) => k !== null && k !== 'b' && n !== null && n !== unit && n > -2 * unit);
      expect(await apply(type, 'filter', { rows }, { where })).toEqual(bag(kept));
      expect(await apply(type, 'select', { rows }, { distinct: true })).toEqual([...new Set(bag(rows))]);
      expect(await apply(type, 'order', { rows }, { by: [{ column: 'k', descending: true }] })).toEqual(bag(rows));
    };
    await fc.assert(fc.asyncProperty(table, check), { numRuns: 25 });
  });
});

const both = (ks, ns) => ks.map((k, row) => ({ k, n: ns[row] }));

test.each([
  ['neither side', [], [], 6],
  ['the left', ['k'], [], 4],
  ['the right', [], ['k'], 3],
])(
  'a join past max_rows is refused with its size, where its column is the key of %s',
  async (_, leftKey, rightKey, size) => {
    const { contract, load } = OPERATIONS.find((operation) => operation.contract.id === 'join');
    const frameOf = (key, names) =>
      Frame.fromRows(
        defineRelation({ ...INTS, key }),
        names.map((k, n) => ({ k, n })),
      );
    const left = frameOf(leftKey, leftKey.length > 0 ? ['a', 'b'] : ['a', 'a', 'a']);
    const right = frameOf(rightKey, rightKey.length > 0 ? ['a'] : leftKey.length > 0 ? ['a', 'a', 'a'] : ['a', 'a']);
    const parameters = fillParameters(contract.parameters, { on: ['k'], how: 'left' }, () => null);
    const outputTypes = contract.infer({ parameters, inputs: { left: left.type, right: right.type } });
    const join = async (max_rows) =>
      (await load()).run({ inputs: { left, right }, parameters, outputTypes, limits: { ...DEFAULT_LIMITS, max_rows } });
    expect((await join(size)).outputs.rows.length).toBe(size);
    await expect(join(size - 1)).rejects.toThrow(`The join would have ${size} rows`);
  },
);

test('a sum of floats is rounded once, and an overflow is an error', async () => {
  const sum = (ns) =>
    apply(
      FLOATS,
      'group-aggregate',
      { rows: ns.map((n) => ({ k: null, n })) },
      { aggregates: [{ name: 's', op: 'sum', column: 'n' }] },
    );
  expect(await sum([1e100, ...Array(10).fill(0.1), null, -1e100])).toEqual(['{"s":1}']);
  expect(await sum([])).toEqual(['{"s":null}']);
  await expect(sum([1e308, 1e308])).rejects.toThrow('too large for a float');
});

test('floats are keys of joins and groups, and plain text is a key of limits and walks', async () => {
  const rows = both(['b', 'a', 'b'], [0.25, 0.5, 0.5]);
  expect(await apply(FLOATS, 'join', { left: rows, right: both(['z'], [0.25]) }, { on: ['n'], how: 'semi' })).toEqual(
    bag([rows[0]]),
  );
  const aggregates = [
    { name: 'last', op: 'max', column: 'k' },
    { name: 'all', op: 'count_distinct', column: 'k' },
  ];
  expect(await apply(FLOATS, 'group-aggregate', { rows }, { by: ['n'], aggregates })).toEqual(
    bag([
      { n: 0.25, last: 'b', all: 1 },
      { n: 0.5, last: 'b', all: 2 },
    ]),
  );
  const ordered = { ...FLOATS, order: [{ column: 'n' }] };
  expect(await apply(ordered, 'limit', { rows }, { count: 1, per: ['k'] })).toEqual(bag(rows.slice(0, 2)));
  const edges = relation({ type: 'text', dictionary: false }, { type: 'text' });
  const walk = { from: 'k', to: 'n', start: ['b'] };
  expect(await apply(edges, 'traverse', { edges: both(['b', 'x', 'c'], ['c', 'b', 'a']) }, walk, 'nodes')).toEqual(
    bag([
      { node: 'b', depth: 0 },
      { node: 'c', depth: 1 },
      { node: 'a', depth: 2 },
    ]),
  );
  const where = [{ column: 'k', is: 'equal', other: 'n' }];
  expect(await apply(edges, 'filter', { rows: both(['b', 'c'], ['a', 'c']) }, { where })).toEqual([
    '{"k":"c","n":"c"}',
  ]);
});

test('arithmetic with a float keeps the fraction', async () => {
  const derive = [
    { name: 'x', op: 'float', of: ['n'] },
    { name: 'half', op: 'divide', of: ['x'], value: 2 },
    { name: 'whole', op: 'divide', of: ['n'], value: 2 },
    { name: 'tenth', op: 'multiply', of: ['n'], value: '0.1' },
    { name: 'one', op: 'divide', of: ['n', 'x'] },
  ];
  const columns = ['half', 'whole', 'tenth', 'one'];
  expect(await apply(INTS, 'select', { rows: both(['a', 'a', 'a'], [5, 0, null]) }, { derive, columns })).toEqual(
    bag([
      { half: 2.5, whole: 2, tenth: 0.5, one: 1 },
      { half: 0, whole: 0, tenth: 0, one: null },
      { half: null, whole: null, tenth: null, one: null },
    ]),
  );
  const square = [{ name: 'big', op: 'multiply', of: ['n', 'n'] }];
  await expect(apply(FLOATS, 'select', { rows: both(['a'], [1e200]) }, { derive: square })).rejects.toThrow(
    'largest float',
  );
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
