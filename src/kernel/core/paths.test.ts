import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareUtf8 } from './order.js';
import { comparePaths, normalizePath, pathFromBytes, pathToBytes } from './paths.js';

const pieces = fc.constantFrom(
  'a',
  '%',
  'E8',
  '/',
  'bytes://',
  '\xe8',
  '\xc3\xa8',
  '\xef\xbb\xbf',
  '\xf0\x9f\x98\x80',
  '\xee\x80\x80',
);
const bytes = fc.array(pieces, { maxLength: 5 }).map((parts) => Buffer.from(parts.join(''), 'latin1'));

test('compareUtf8 is the order of the bytes', () => {
  expect(compareUtf8('\ue000', '\u{1f600}')).toBe(-1);
  const text = fc.string({ unit: 'binary', maxLength: 3 });
  fc.assert(fc.property(text, text, (a, b) => compareUtf8(a, b) === Buffer.compare(Buffer.from(a), Buffer.from(b))));
});

test('any bytes come back from their path, and sort as bytes', () => {
  fc.assert(
    fc.property(bytes, bytes, (a, b) => {
      expect(Buffer.from(pathToBytes(pathFromBytes(a)))).toEqual(a);
      expect(comparePaths(pathFromBytes(a), pathFromBytes(b))).toBe(Buffer.compare(a, b));
    }),
    { numRuns: 1_000 },
  );
});

test.each([
  ['./src//a.ts', 'src/a.ts'],
  ['src/', 'src'],
  ['a\\b', 'a\\b'],
  ['\ufeffE\u0301', '\ufeffE\u0301'],
  [Uint8Array.of(0x66, 0xe8), 'bytes://f%E8'],
  ['bytes://f%e8/', 'bytes://f%E8'],
])('normalizePath(%j) is %j', (path, expected) => {
  expect(normalizePath(path)).toBe(expected);
});
