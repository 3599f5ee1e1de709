import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/kernel/types/refusal.js';
import { DiffParser, END_LINE } from './diff-parser.js';

const idOf = (index) => index.toString(16).padStart(40, 'c');
// Paths that look like a status, a commit id or the end.
const path = fc.constantFrom('a', 'M', 'A', idOf(0), idOf(1), END_LINE, 'f\xe8', ':100644', 'dir/some file');
const history = fc.array(fc.array(fc.tuple(fc.constantFrom(...'ADMT'), path), { maxLength: 4 }), {
  minLength: 1,
  maxLength: 5,
});
const cuts = fc.array(fc.nat());

const packed = (changes) => changes.map(([status, name]) => `${status}\0${name}\0`).join('');
const outputOf = (commits) =>
  Buffer.from(commits.map((changes, index) => `${idOf(index)}\0${packed(changes)}`).join('') + END_LINE, 'latin1');

/** Each commit's packed changes, or the refusal. */
function parse(commits, bytes, places) {
  const found = [];
  const parser = new DiffParser(
    commits.map((_, index) => idOf(index)),
    (commit, changes) => found.push([commit, changes]),
  );
  const ends = [...places.map((place) => place % (bytes.length + 1)), bytes.length].sort((a, b) => a - b);
  try {
    for (const [index, end] of ends.entries()) parser.push(bytes.subarray(ends[index - 1] ?? 0, end));
    parser.finish();
    return found;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason;
  }
}

test('where the input is cut makes no difference', () => {
  const check = (commits, places) =>
    expect(parse(commits, outputOf(commits), places)).toEqual(
      commits.map((changes, index) => [idOf(index), packed(changes)]),
    );
  fc.assert(
    fc.property(history, cuts, (...args) => void check(...args)),
    { numRuns: 500 },
  );
});

test('input that stops short, at any byte, is refused', () => {
  const check = (commits, places) => {
    const bytes = outputOf(commits);
    for (let length = 0; length < bytes.length; length++)
      expect(parse(commits, bytes.subarray(0, length), places)).toBe('MALFORMED_OUTPUT');
  };
  fc.assert(fc.property(history, cuts, check), { numRuns: 40 });
});

test('damaged input is refused, unless it is exactly what git would print for other changes', () => {
  let refused = 0;
  const check = (commits, places, at, removed, inserted) => {
    const whole = outputOf(commits);
    const start = at % whole.length;
    const bytes = Buffer.concat([whole.subarray(0, start), Buffer.from(inserted), whole.subarray(start + removed)]);
    const found = parse(commits, bytes, places);
    if (typeof found === 'string') return void refused++;
    expect(found.map(([commit]) => commit)).toEqual(commits.map((_, index) => idOf(index)));
    expect(found.map(([commit, changes]) => `${commit}\0${changes}`).join('') + END_LINE).toBe(
      bytes.toString('latin1'),
    );
    for (const [, changes] of found) expect(changes.replaceAll('\0', '|')).toMatch(/^([ADMT]\|[^|]+\|)*$/);
  };
  const noise = fc.array(fc.constantFrom(0, 10, 77, 88, 99, 255), { maxLength: 3 });
  fc.assert(fc.property(history, cuts, fc.nat(), fc.nat(3), noise, check), { numRuns: 1_000 });
  expect(refused).toBeGreaterThan(500);
});
