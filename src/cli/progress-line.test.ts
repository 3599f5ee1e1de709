import { expect, test } from 'vitest';
import { ProgressLine } from './progress-line.js';

test('the line stays with the work that began first, and guesses what is left once its pace is known', () => {
  const line = new ProgressLine();
  const after = (ms, progress) => line.note(progress, ms) ?? line.spell(ms);
  expect([
    after(0, { doing: 'Listing commits', done: 5 }),
    after(2_000, { doing: 'Steps', done: 3, total: 9, of: 'run' }),
    after(2_000, { doing: 'Counting lines', done: 0, total: 4_000 }),
    after(2_500, { doing: 'Parsing files', done: 1, total: 10 }),
    after(4_000, { doing: 'Counting lines', done: 1_000, total: 4_000 }),
    after(4_100, { doing: 'Counting lines', done: 4_000, total: 4_000 }),
    after(9_000, { doing: 'Runs', done: 1, total: 7, of: 'command' }),
    after(200_000, { doing: 'Steps', done: 4, total: 9, of: 'run' }),
  ]).toEqual([
    'Listing commits: 5 (0 s)',
    'Working (step 4 of 9, 2 s)',
    'Counting lines: 0 of 4,000 (step 4 of 9, 2 s)',
    'Counting lines: 0 of 4,000 (step 4 of 9, 2 s)',
    'Counting lines: 1,000 of 4,000, about 6 s left (step 4 of 9, 4 s)',
    'Parsing files: 1 of 10 (step 4 of 9, 4 s)',
    'Working (part 2 of 7, 9 s)',
    'Working (part 2 of 7, 3 min)',
  ]);
});
