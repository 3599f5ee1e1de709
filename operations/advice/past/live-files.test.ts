import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LiveFiles } from './live-files.js';
import { nameKeys } from './names.js';

const name = fc.array(fc.constantFrom('a', 'B', 'Test', '1', '_', '.', ' ', 'Σ', 'İ', 'é'), { minLength: 1 });
const anyPath = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.map((it) => it.join('')).join('/'));

test('a search and the index find the same paths', () => {
  fc.assert(
    fc.property(fc.uniqueArray(anyPath, { minLength: 1 }), fc.nat(4), (paths, most) => {
      const filesOf = () => {
        const files = new LiveFiles();
        for (const path of paths) files.put(path, {});
        return files;
      };
      const indexed = filesOf();
      for (let search = 0; search < 100; search++) indexed.named('word a', 0);
      for (const key of paths.flatMap(nameKeys)) {
        const right = paths.filter((path) => nameKeys(path).includes(key));
        for (const files of [filesOf(), indexed])
          expect(files.named(key, most)).toEqual(right.length > most ? undefined : right);
      }
    }),
  );
});

test('a path goes back to the file that had it before, and is free when the last has left', () => {
  const files = new LiveFiles();
  for (const file of ['first', 'second', 'third']) files.put('a.js', file);
  const after = ['second', 'third', 'first'].map((file) => {
    files.remove('a.js', file);
    return [files.byPath.get('a.js'), files.named('stem a', 9)];
  });
  expect(after).toEqual([
    ['third', ['a.js']],
    ['first', ['a.js']],
    [undefined, []],
  ]);
});
