import { expect, test } from 'vitest';
import { isUnder, spelledPath } from './names.js';

test('names that look alike are spelled apart, and plain ones in any script are left alone', () => {
  const alike = [
    ['a b.js', 'a  b.js', 'a\u00a0b.js', 'a\tb.js', 'a\\tb.js', 'a b.js ', ' a b.js', 'a␣b.js', 'a b.js␣'],
    ['ab.js', 'a\u200bb.js', '\u0430b.js', 'a\u3164b.js', 'a\\u{200b}b.js', 'a\u202eb.js'],
    ['caf\u00e9.js', 'cafe\u0301.js', 'bytes://caf%E9.js', 'caf%E9.js'],
  ].flat();
  // A browser drops or joins white space, and draws both Unicode forms alike.
  const seen = alike.map((path) => spelledPath(path).replace(/\s+/g, ' ').trim().normalize());
  expect(new Set(seen).size).toBe(alike.length);
  expect(seen.join('')).not.toMatch(/[\u200b\u0430\u3164\u202e]/);
  for (const plain of ['src/my file.js', 'док/привет.md', '文档/说明.md', 'caf\u00e9.js'])
    expect(spelledPath(plain)).toBe(plain);
});

test('a name that is not UTF-8 lies in its own folder', () => {
  expect([isUnder('bytes://src/caf%E9.js', 'src'), isUnder('bytes://src/caf%E9.js', 'bytes:')]).toEqual([true, false]);
});
