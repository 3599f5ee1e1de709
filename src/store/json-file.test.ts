import { expect, test } from 'vitest';
import { fromJsonFile, legibleText, toJsonFile } from './json-file.js';

const numbered = (count) => Array.from({ length: count }, (_, at) => `größe ${at}`);

test.each([10, 10_000])('a list of %i comes back as it was, and can be searched', (count) => {
  const file = toJsonFile(numbered(count));
  expect(fromJsonFile(file)).toEqual(numbered(count));
  expect(legibleText(file)).toContain(` ${count - 1}"]`);
});

test('a large file is compressed, and if it is cut short, its start can still be searched', () => {
  const file = toJsonFile(numbered(10_000));
  expect(file.length).toBeLessThan(JSON.stringify(numbered(10_000)).length / 4);
  const half = file.subarray(0, file.length / 2);
  expect([fromJsonFile(half), legibleText(half)]).toEqual([undefined, expect.stringContaining(' 1000"')]);
});
