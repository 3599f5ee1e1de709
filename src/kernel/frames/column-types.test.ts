// Floats, text with no dictionary and bytes: in frames, in artifacts and in Polars.
import { tableFromIPC } from 'apache-arrow';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineBytes, defineRelation, typeIdentity } from '../types/data-types.js';
import { decode, seal, sealFrame } from './artifact.js';
import { collectChecked as collect, toPolars } from './checked-polars.js';
import { concatenate } from './column.js';
import { Frame } from './frame.js';
import { numbersToPolars, polars } from './polars.js';

const relation = (columns, rest = {}) => defineRelation({ id: 'test', revision: 1, columns, key: [], ...rest });
const FLOAT = { type: 'float', nullable: true };
const PLAIN = { type: 'text', nullable: true, dictionary: false };
const order = [{ column: 'text', descending: true }];
const plain = relation({ x: FLOAT, text: PLAIN }, { order });
const rows = fc.array(
  fc.record(
    {
      x: fc.option(fc.double({ noNaN: true, noDefaultInfinity: true })),
      text: fc.option(fc.constantFrom('', 'a', 'é', '\ufeffb', '\ue000', '😀')),
    },
    { noNullPrototype: true },
  ),
  { maxLength: 20, size: 'max' },
);

test('rows come back from their file in the order that a dictionary gives, whatever order they had', async () => {
  const withDictionary = relation({ x: FLOAT, text: { type: 'text', nullable: true } }, { order });
  const check = async (given) => {
    const artifact = await seal(plain, given);
    const decoded = await decode('relation', typeIdentity(plain), artifact.bytes);
    expect(decoded.columns.text.dictionary).toBeUndefined();
    expect(decoded.rows()).toEqual(Frame.fromRows(withDictionary, given).sorted().rows());
    expect(decoded.rows()).toEqual(
      expect.arrayContaining(given.map((row) => ({ ...row, x: row.x === 0 ? 0 : row.x }))),
    );
    expect((await sealFrame(decoded)).info).toEqual(artifact.info);
    expect((await seal(plain, Frame.fromRows(withDictionary, given.toReversed()))).info).toEqual(artifact.info);
  };
  await fc.assert(fc.asyncProperty(rows, check), { seed: 1, examples: [[[]], [[{ x: null, text: null }]]] });
});

test('the file has Float64 and Utf8, and the id tells where each text ends', async () => {
  const of = (...texts) =>
    seal(
      plain,
      texts.map((text) => ({ x: 0.1, text })),
    );
  const { bytes, info } = await of('c', 'ba');
  expect(tableFromIPC(bytes).schema.fields.map(String)).toEqual(['x: Float64', 'text: Utf8']);
  expect(info.artifact_id).not.toBe((await of('cb', 'a')).info.artifact_id);
});

test('-0 is 0, and a key of floats or of plain text cannot repeat', async () => {
  const keyed = (column) => relation({ k: column }, { key: ['k'] });
  const built = (value) => sealFrame(new Frame(keyed(FLOAT), { k: { values: Float64Array.of(value) } }));
  expect((await built(-0)).info).toEqual((await built(0)).info);
  await expect(seal(keyed(FLOAT), [{ k: 0 }, { k: 0.5 }, { k: -0 }])).rejects.toThrow('two rows have the key k 0');
  await expect(seal(keyed(PLAIN), [{ k: 'a' }, { k: 'b' }, { k: 'a' }])).rejects.toThrow('the key k "a"');
});

test.each([Number.NaN, Number.NEGATIVE_INFINITY])('%d is an error, even where a null may be', async (x) => {
  const type = relation({ x: FLOAT });
  expect(() => Frame.fromRows(type, [{ x }])).toThrow(`expected a finite number, but got ${x}`);
  expect(() => new Frame(type, { x: { values: Float64Array.of(1, x) } })).toThrow(`"x" holds ${x} in row 1`);
  const dividend = Frame.fromRows(type, [{ x: null }, { x: Number.isNaN(x) ? 0 : -1 }]);
  await expect(collect(toPolars(dividend.columns).select(polars().col('x').div(0)))).rejects.toThrow('NaN or Infinity');
});

test('joined end to end, floats and plain text keep their nulls', () => {
  const parts = [
    [{ x: null, text: 'b' }],
    [
      { x: 0.5, text: null },
      { x: 1, text: 'a' },
    ],
  ];
  const joined = (name) => concatenate(parts.map((part) => Frame.fromRows(plain, part).columns[name]));
  expect(new Frame(plain, { x: joined('x'), text: joined('text') }).rows()).toEqual(parts.flat());
});

test('Polars keeps fractions and nulls, and reads plain text as strings', async () => {
  const { columns } = Frame.fromRows(plain, [
    { x: 0.25, text: '1' },
    { x: null, text: '1' },
    { x: 2, text: null },
  ]);
  const kept = toPolars(columns).filter(polars().col('text').eq(polars().lit('1')));
  expect([...(await collect(kept.select('x'))).x]).toEqual([0.25, Number.NaN]);
  await expect(collect(kept)).rejects.toThrow('"text" is text with no dictionary');
});

test('Polars gives ids back, and never compares those of two dictionaries', async () => {
  const pl = polars();
  const type = relation({ p: { type: 'path', nullable: true } });
  const of = (...paths) =>
    Frame.fromRows(
      type,
      paths.map((p) => ({ p })),
    ).columns.p;
  const [left, right] = [of('é;1', 'a', null, ''), of('z', 'é;1', 'y', 'x')];
  expect([...(await collect(toPolars({ p: left }))).p]).toEqual([2, 1, Number.NaN, 0]);
  expect([...(await collect(toPolars({ p: of(null) }))).p]).toEqual([Number.NaN]);
  expect([...(await collect(toPolars({ p: of() }))).p]).toEqual([]);

  const join = (a, b) => collect(a.join(b, { on: 'p' }).select(pl.col('p').count()));
  const [lefts, rights] = [toPolars({ p: left }), toPolars({ p: right })];
  await expect(join(lefts, rights)).rejects.toThrow('the ids of two dictionaries');
  await expect(collect(toPolars({ left, right }).filter(pl.col('left').lt(pl.col('right'))))).rejects.toThrow(
    'the ids of two dictionaries',
  );
  const asStrings = (side) => side.select(pl.col('p').cast(pl.Utf8));
  expect([...(await join(asStrings(lefts), asStrings(rights))).p]).toEqual([1]);
  expect([...(await join(lefts, toPolars({ p: left }))).p]).toEqual([3]);
  expect(() => numbersToPolars({ left })).toThrow('"left" holds strings');
});

test('the id of bytes covers their media type, and later changes to them do not reach the artifact', async () => {
  const of = (media_type) => defineBytes({ id: 'test', revision: 1, media_type });
  const given = Uint8Array.of(0, 255);
  const [png, gif] = [await seal(of('image/png'), given), await seal(of('image/gif'), given)];
  given.fill(7);
  expect([...png.bytes]).toEqual([0, 255]);
  expect(png.info.artifact_id).not.toBe(gif.info.artifact_id);
  await expect(seal(of('image/png'), 'text')).rejects.toThrow('expected a Uint8Array');
});
