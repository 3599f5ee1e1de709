import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasOwnId } from '../../kernel/core/digest.js';
import { Frame } from '../../kernel/frames/frame.js';
import { defineRelation } from '../../kernel/types/data-types.js';
import { deltaLines } from '../../present/deltas/delta-lines.js';
import { claimDelta } from './claim.js';
import { relationalDelta } from './relational.js';
import { structuralDelta } from './structural.js';
import { textDelta } from './text.js';

const about = { subject: 'it' };

function frame(columns, rows, { key = [Object.keys(columns)[0]], order = [] } = {}) {
  const names = Object.keys(columns);
  const types = Object.fromEntries(names.map((name) => [name, { type: columns[name] }]));
  const type = defineRelation({ id: 't', revision: 1, columns: types, key, order });
  return Frame.fromRows(
    type,
    rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]]))),
  );
}

describe('relational', () => {
  const counts = (rows, options = {}) => frame({ path: 'path', n: 'int' }, rows, options);

  test('aligns by key, from source to target, and reads without colour', () => {
    const delta = relationalDelta(
      counts([
        ['a', 1],
        ['b', 2],
        ['c', 3],
      ]),
      counts([
        ['b', 5],
        ['c', 3],
        ['d', 4],
      ]),
      about,
    );
    expect(delta.changes[1].cells).toEqual([{ column: 'n', type: 'int', before: 2, after: 5 }]);
    expect(hasOwnId('delta_id', delta)).toBe(true);
    expect(deltaLines(delta)).toEqual([
      'it: DIFFERENT (relational, SOURCE -> TARGET)',
      '  - path="a" n=1',
      '  ~ path="b": n 2 -> 5',
      '  + path="d" n=4',
      '  rows: 1 inserted, 1 deleted, 1 modified, 1 unchanged',
    ]);
  });

  test('reports the fewest moved rows, and only where an order is declared', () => {
    const [rows, rotated] = ['abcd', 'bcda'].map((text) => [...text].map((path) => [path, 0]));
    expect(relationalDelta(counts(rows), counts(rotated), about).verdict).toBe('EQUAL');
    const ranked = { order: [{ column: 'n' }] };
    expect(relationalDelta(counts(rows, ranked), counts(rotated, ranked), about).changes).toEqual([
      { change: 'reordered', key: { path: 'a' }, before: 1, after: 4 },
    ]);
  });

  test('reports schema changes, even with no rows', () => {
    const delta = relationalDelta(counts([]), frame({ path: 'text', extra: 'bool' }, []), about);
    expect(delta.verdict).toBe('DIFFERENT');
    expect(delta.schema_changes).toEqual([
      { member: 'path', before: 'path', after: 'text' },
      { member: 'n', before: 'int', after: null },
      { member: 'extra', before: null, after: 'bool' },
    ]);
  });

  test('is bounded, with exact counts', () => {
    const delta = relationalDelta(counts([]), counts(Array.from({ length: 250 }, (_, n) => [`f${n}`, n])), about);
    expect([delta.changes.length, delta.unlisted, delta.counts.inserted]).toEqual([200, 50, 250]);
  });

  test('is inconclusive on incomplete evidence, even if the rows agree', () => {
    expect(relationalDelta(counts([]), counts([]), { ...about, incomplete: ['cut'] }).verdict).toBe('INCONCLUSIVE');
  });

  test('without a key, its changes turn one bag of rows into the other', () => {
    const rows = fc.array(fc.tuple(fc.constantFrom('a', 'b'), fc.nat(1)));
    const check = (before, after) => {
      const bag = before.map(String);
      for (const { change, row } of relationalDelta(counts(before, { key: [] }), counts(after, { key: [] }), about)
        .changes) {
        if (change === 'inserted') bag.push(`${row.path},${row.n}`);
        else bag.splice(bag.indexOf(`${row.path},${row.n}`), 1);
      }
      expect(bag.sort()).toEqual(after.map(String).sort());
    };
    fc.assert(fc.property(rows, rows, check));
  });
});

describe('text', () => {
  test('numbers the lines on their own side', () => {
    expect(textDelta('a\nb\nc\n', 'x\na\nc\n', about).changes).toEqual([
      { change: 'inserted', line: 1, text: 'x' },
      { change: 'deleted', line: 2, text: 'b' },
    ]);
  });

  test('a final newline alone is a difference', () => {
    expect(deltaLines(textDelta('a\n', 'a', about))).toEqual([
      'it: DIFFERENT (text, SOURCE -> TARGET)',
      '  - the final newline',
    ]);
  });

  test('past the bound it still differs, and says that it is not aligned', () => {
    expect(textDelta('a\n'.repeat(1_001), 'b\n'.repeat(1_001), about)).toMatchObject({
      verdict: 'DIFFERENT',
      aligned: false,
    });
  });
});

describe('structural', () => {
  const graph = (nodes, edges) => ({
    nodes: frame(
      { id: 'text', size: 'int' },
      nodes.split(' ').map(([id, size]) => [id, Number(size)]),
    ),
    edges: frame({ from: 'text', to: 'text' }, edges.split(' '), { key: ['from', 'to'] }),
  });
  const compare = (source, target) => structuralDelta(source, target, { id: 'id', from: 'from', to: 'to' }, about);

  test('tells insertions, deletions, moves and modifications apart', () => {
    const delta = compare(graph('r0 a0 b0 x0', 'ra rb rx'), graph('r0 a1 b0 y0', 'ra ab ry'));
    expect(delta.moves).toEqual([{ node: 'b', before: 'r', after: 'a' }]);
    expect(delta.nodes.counts).toMatchObject({ inserted: 1, deleted: 1, modified: 1 });
    expect(delta.edges.changes.map(({ change, row }) => `${change} ${row.to}`)).toEqual(['deleted x', 'inserted y']);
  });

  test('what cannot be aligned is listed, and keeps it from being equal', () => {
    const delta = compare(graph('r0 a0 a1', 'rz'), graph('r0 a0', 'ra'));
    expect(delta.verdict).toBe('INCONCLUSIVE');
    expect(delta.unaligned.map(({ side }) => side)).toEqual(['source', 'source', 'source', 'target', 'target']);
  });
});

test.each([
  ['value', { at_least: 2, at_most: 3 }, [3], 'EQUAL', [3]],
  ['value', { at_least: 2 }, ['7'], 'DIFFERENT', ['7']],
  ['value', { equals: null }, [null], 'EQUAL', [null]],
  ['every', { at_most: 2 }, [1, 3], 'DIFFERENT', [3]],
  ['every', { at_most: 2 }, [], 'DIFFERENT', []],
  ['some', { contains: 'b' }, ['a', 'abc'], 'EQUAL', []],
  ['none', { equals: 1 }, [1, 2], 'DIFFERENT', [1]],
])('claim: %s %j of %j is %s', (quantifier, predicate, values, verdict, witnesses) => {
  expect(claimDelta(quantifier, predicate, values, about)).toMatchObject({ verdict, witnesses });
});
