import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineRelation, typeIdentity } from '../types/data-types.js';
import { decode, seal, sealFrame } from './artifact.js';
import { Frame } from './frame.js';
import { polars } from './polars.js';

const type = defineRelation({
  id: 'test',
  revision: 1,
  columns: {
    n: { type: 'int', nullable: true, unit: 'files' },
    path: { type: 'path' },
    text: { type: 'text', nullable: true },
    flag: { type: 'bool', nullable: true },
  },
  key: [],
  order: [{ column: 'n', descending: true }],
});
const text = fc.constantFrom('', 'a', 'é', '\ufeffb', '😀');
const rows = fc.array(
  fc.record(
    { n: fc.option(fc.maxSafeInteger()), path: text, text: fc.option(text), flag: fc.option(fc.boolean()) },
    { noNullPrototype: true },
  ),
  { maxLength: 20, size: 'max' },
);

test('a frame comes back from its file, which encodes again to the same bytes', async () => {
  const check = async (given) => {
    const artifact = await seal(type, given);
    const decoded = await decode('relation', typeIdentity(type), artifact.bytes);
    expect(decoded.rows()).toEqual(Frame.fromRows(type, given).sorted().rows());
    expect((await sealFrame(decoded)).info).toEqual(artifact.info);
  };
  const nulls = [{ n: null, path: '', text: null, flag: null }];
  await fc.assert(fc.asyncProperty(rows, check), { examples: [[[]], [nulls]] });
});

test('the id and the bytes depend on the rows alone, not on their order or on rows that were dropped', async () => {
  await fc.assert(
    fc.asyncProperty(rows, rows, async (kept, dropped) => {
      const filtered = Frame.fromRows(type, [...kept.toReversed(), ...dropped]).head(kept.length);
      const { info } = await seal(type, kept);
      expect((await sealFrame(filtered)).info).toEqual(info);
      const other = await seal(type, [...kept, ...dropped]);
      expect(other.info.artifact_id === info.artifact_id).toBe(dropped.length === 0);
    }),
  );
});

test('the id and the file are those that the first release gives', async () => {
  const { info } = await seal(type, [
    { n: -3, path: 'é', text: null, flag: true },
    { n: null, path: 'a', text: 'b', flag: null },
  ]);
  expect(info.artifact_id).toBe('blake3:e0c0b56381390ddc4478da41b80f7c71a9c3cd26a5a0551341a3cd234d9fccf1');
  expect(info.sha256).toBe('47332eee1291bbeea3d2175d3ee66b9efbabf662a23bb9cb9e97426727729386');
});

test('Polars reads the file', async () => {
  const { bytes } = await seal(type, [{ n: -3, path: 'é', text: null, flag: true }]);
  expect(polars().readIPC(Buffer.from(bytes)).toRecords()).toEqual([{ n: -3, path: 'é', text: null, flag: true }]);
});

test('a repeated key, a fraction and a null where none may be are refused', async () => {
  const keyed = defineRelation({ id: 'keyed', revision: 1, columns: { k: { type: 'int' } }, key: ['k'] });
  const of = (...values) => sealFrame(new Frame(keyed, { k: { values: Float64Array.from(values) } }));
  await expect(of(2, 1, 2)).rejects.toThrow('two rows have the key k 2');
  await expect(of(0.5)).rejects.toThrow('not a whole number');
  await expect(of(Number.NaN)).rejects.toThrow('not nullable');
});

test('the same rows under another type have another id', async () => {
  const types = ['one', 'other'].map((id) =>
    defineRelation({ id, revision: 1, columns: { n: { type: 'int' } }, key: [] }),
  );
  const [one, other] = await Promise.all(types.map((type) => seal(type, [{ n: 1 }])));
  expect(one.info.artifact_id).not.toBe(other.info.artifact_id);
});
