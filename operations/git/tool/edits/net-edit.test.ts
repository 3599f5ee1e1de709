import fc from 'fast-check';
import { expect, test } from 'vitest';
import { netEdit } from './net-edit.js';

test('the net edit is the difference of the word counts, however the texts line up', () => {
  const word = fc.constantFrom('alpha', 'beta ', 'gamma\n', '\n', 'delta_delta_delta_delta_delta\n');
  const text = (maxLength) => fc.array(word, { maxLength, size: 'max' }).map((words) => words.join(''));
  const parts = fc.array(fc.tuple(text(200), text(4), text(4)), { maxLength: 6 });
  const property = fc.property(parts, (all) => {
    const [before, after] = [1, 2].map((side) => all.map((part) => part[0] + part[side]).join(''));
    const count = (whole, token) => whole.split(/\s/).filter((it) => it === token).length;
    const expected = [...new Set(`${before} ${after}`.match(/\S+/g))].flatMap((token) => {
      const more = count(after, token) - count(before, token);
      return more === 0 ? [] : [[(more > 0 ? '+' : '-') + token, Math.abs(more)]];
    });
    expect(netEdit(before, after)).toEqual(new Map(expected));
  });
  fc.assert(property, { seed: 15, numRuns: 100 });
});
