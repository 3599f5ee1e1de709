import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutComments } from './comments.js';
import { readShift } from './edit.js';
import { countKeys, keysOf, PAIR, WORD } from './keys.js';
import { diffLines } from './line-diff.js';

const line = fc.array(
  fc.constantFrom('one', 'two', 'a', ' ', ' ', '\t', '-', '.', '1', '}', '\xa0', '\r', '"', '//', '/*', '*/'),
  { maxLength: 6 },
);
const text = fc
  .array(
    line.map((parts) => parts.join('')),
    { maxLength: 12 },
  )
  .map((lines) => lines.join('\n'));

test('a word is the same in any spelling, and a pair stays on its line', () => {
  expect(new Set(['maxCount', '--max-count', 'MAX_COUNT'].flatMap((it) => keysOf(it, WORD))).size).toBe(1);
  expect(keysOf('v1.2.3.', WORD)).toEqual(keysOf('1.2.3', WORD));
  expect([keysOf('a, b', PAIR).length, keysOf('a\nb', PAIR).length]).toEqual([1, 0]);
});

test("a file's keys after a change are those before it, moved by the change", () => {
  fc.assert(
    fc.property(text, text, (before, after) => {
      const counts = countKeys(before);
      for (const [key, step] of readShift({ path: 'a.js' }, before, after).delta)
        counts.set(key, (counts.get(key) ?? 0) + step);
      expect(new Map([...counts].filter(([, count]) => count !== 0))).toEqual(countKeys(after));
    }),
  );
});

test('a diff finds which of several like lines went, and takes a move for no change', () => {
  expect(diffLines([...'axbxcx'], [...'AxbcX'])).toEqual([
    { removed: [0], added: [0], at: 0 },
    { removed: [3], added: [], at: 3 },
    { removed: [5], added: [4], at: 4 },
  ]);
  expect(diffLines([...'abcd'], [...'cdab'])).toEqual([]);
});

test('taking comments out leaves every line in its place', () => {
  fc.assert(
    fc.property(fc.constantFrom('a.js', 'a.c', 'a.py', 'a.sh', 'a.sql'), text, (path, given) => {
      expect(withoutComments(path, given).split('\n')).toHaveLength(given.split('\n').length);
    }),
  );
});
