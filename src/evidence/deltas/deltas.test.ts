import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasOwnId } from '../../kernel/core/digest.js';
import { Frame } from '../../kernel/frames/frame.js';
import { defineRelation } from '../../kernel/types/data-types.js';
import { deltaLines } from '../../present/deltas/delta-lines.js';
import { bySubject } from './alignment.js';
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

  test.each([['rank'], ['path']])('by subject, a new first row only moves the others, with the key %s', (key) => {
    const ranked = (...rows) =>
      frame(
        { rank: 'int', path: 'path', n: 'int' },
        rows.map((row, at) => [at + 1, row[0], Number(row[1])]),
        { key: [key], order: [{ column: 'rank' }] },
      );
    const [before, after] = [ranked('a6', 'b5', 'c4', 'd3', 'e2'), ranked('z9', 'a6', 'b5', 'c4', 'e2', 'd1')];
    expect(deltaLines(relationalDelta(before, after, about, bySubject)).slice(1)).toEqual([
      '  ~ path="d": rank 4 -> 6, n 3 -> 1',
      '  + rank=1 path="z" n=9',
      '  > 3 rows: rank 1..3 -> 2..4',
      '  rows: 1 inserted, 1 modified, 3 reordered, 1 unchanged',
    ]);
    // A scenario expects the very rank.
    expect(relationalDelta(before, after, about).aligned_by).toEqual([key]);
  });

  test('by subject, a text after the measures is compared, and does not name the row', () => {
    const row = (parser) => frame({ rank: 'int', name: 'text', n: 'int', parser: 'text' }, [[1, 'f', 3, parser]]);
    expect(deltaLines(relationalDelta(row('v1'), row('v2'), about, bySubject))[1]).toBe(
      '  ~ name="f": parser "v1" -> "v2"',
    );
  });

  test('by subject, overloads keep their own rows when their ranks swap or one leaves the table', () => {
    const ranked = (...rows) =>
      frame(
        { rank: 'int', name: 'text', line: 'int', n: 'int' },
        rows.map((row, at) => [at + 1, 'f', ...row]),
      );
    const changesTo = (...rows) =>
      deltaLines(relationalDelta(ranked([2, 21], [25, 13]), ranked(...rows), about, bySubject)).slice(1, -1);
    expect(changesTo([9, 14], [2, 5])).toEqual([
      '  ~ name="f": rank 1 -> 2, n 21 -> 5',
      '  ~ name="f": rank 2 -> 1, line 25 -> 9, n 13 -> 14',
    ]);
    expect(changesTo([9, 13])).toEqual(['  - rank=1 name="f" line=2 n=21', '  ~ name="f": rank 2 -> 1, line 25 -> 9']);
  });

  test('by subject, neither a message nor a byte offset names a row', () => {
    const alignedBy = (columns, key) => {
      const table = frame(columns, [], { key });
      return relationalDelta(table, table, about, bySubject).aligned_by;
    };
    const findings = { rank: 'int', path: 'path', line: 'int', subject: 'text', message: 'text', related_line: 'int' };
    expect(alignedBy(findings, ['rank'])).toEqual(['path', 'subject']);
    const place = ['path', 'start_byte'];
    expect(alignedBy({ path: 'path', name: 'text', start_byte: 'int' }, place)).toEqual(['path', 'name']);
    expect(alignedBy({ path: 'path', link: 'text', start_byte: 'int' }, place)).toEqual(place);
  });

  test('by subject, a position gives way to an id, and stays where the row has none', () => {
    const listed = (name, ...rows) =>
      frame(
        { position: 'int', [name]: 'text', state: 'text' },
        rows.map((row, at) => [at, ...row]),
      );
    const compare = (name) => relationalDelta(listed(name, 'ax', 'bx'), listed(name, 'bx', 'ay'), about, bySubject);
    expect(deltaLines(compare('id')).slice(1, 3)).toEqual([
      '  ~ id="a": position 0 -> 1, state "x" -> "y"',
      '  > id="b": position 1 -> 0',
    ]);
    expect(compare('status').aligned_by).toEqual(['position']);
  });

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
