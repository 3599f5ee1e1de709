import { join } from 'node:path';
import { expect, test } from 'vitest';
import { adit, aditJson, folder, repository } from '../support/rig.js';

const pairsOf = ({ json }) => json.outputs.pairs.map(({ file_a, file_b, support }) => `${file_a} ${file_b} ${support}`);

const DATED = [
  ...['2020-01-01', '2020-01-02', '2020-01-03'].map((day) => ({ write: ['a', 'b'], date: `${day}T23:30:00Z` })),
  ...['2021-06-01', '2021-06-02', '2021-06-03'].map((day) => ({ write: ['c', 'd'], date: `${day}T12:00:00Z` })),
];

test.each([
  [['--until', '2020-01-03'], ['a b 3']],
  [['--since', '2020-01-02'], ['c d 3']],
  [['--since', '1w'], ['c d 3']],
  [['--until', '1 year ago'], ['a b 3']],
])('%j counts in UTC, or back from the basis, in any time zone', async (flags, expected) => {
  const { path } = await repository(DATED);
  expect(pairsOf(await aditJson(['coupling', '--repo', path, ...flags], { env: { TZ: 'Asia/Tokyo' } }))).toEqual(
    expected,
  );
});

test('a period that empties the answer is named, and a date that does not exist is refused', async () => {
  const args = ['coupling', '--repo', (await repository(DATED)).path, '--since'];
  expect((await adit([...args, '2022-01-01'])).stdout).toContain('Left out 6 commits by --since or --until');
  expect(await adit([...args, '2021-02-30'])).toMatchObject({ status: 1, stderr: expect.stringContaining('no date') });
});

test('--history commits counts what a merge brought in, one commit at a time', async () => {
  const { path } = await repository([
    { write: ['root'] },
    { branch: 'topic', write: ['a', 'b'], repeat: 3 },
    { branch: 'topic', write: ['c'] },
    { merge: ['topic'] },
  ]);
  const args = ['coupling', '--repo', path, '--min-support', '1'];
  expect(pairsOf(await aditJson(args))).toEqual(['a b 1', 'a c 1', 'b c 1']);
  expect(pairsOf(await aditJson([...args, '--history', 'commits']))).toEqual(['a b 3']);
});

test('a name cannot leave its label in Mermaid or DOT', async () => {
  const { path } = await repository([{ write: ['x"]\nclick n0 "evil', 'y\\" -- z; <b>'], repeat: 3 }]);
  const lines = async (format) =>
    (await adit(['coupling', '--repo', path, '--format', format])).stdout
      .split('\n')
      .filter((line) => /^ +n\d/.test(line));
  const [mermaid, dot] = [await lines('mermaid'), await lines('dot')];
  expect([mermaid.pop(), dot.pop()]).toEqual(['  n0 ---|"3"| n1', '  n0 -- n1 [label="3"];']);
  expect(mermaid).toEqual(Array(2).fill(expect.stringMatching(/^ {2}n\d\["[^"<>\]]+"\]$/)));
  expect(dot).toEqual(Array(2).fill(expect.stringMatching(/^ {2}n\d \[shape=box, label="([^"\\]|\\.)+"\];$/)));
});

test.each([
  [['impact', 'a']],
  [['why', 'a', 'b']],
  [['coupling']],
  [['coupling-diff', 'HEAD~3', 'HEAD']],
  [['backtest']],
  [['roles']],
])('%j gives the same bytes cold, warm and on one job, and can be recounted', async (command) => {
  const { path } = await repository(DATED);
  const out = join(folder(), 'out');
  const args = [...command, '--repo', path, '--store', folder()];
  const cold = await aditJson([...args, '--out', out]);
  expect((await aditJson(args)).stdout).toBe(cold.stdout);
  expect((await aditJson([...args, '--no-cache', '--jobs', '1'])).stdout).toBe(cold.stdout);
  expect((await aditJson(['runs', 'verify', out, '--replay', '--repo', path])).json.verdict).toBe('verified');
});

test('a deletion that a merge undid does not part a file from its history', async () => {
  const { path } = await repository([
    { write: ['a', 'b'], repeat: 3 },
    { branch: 'topic', delete: ['a'] },
    { write: ['a', 'b'] },
    { merge: ['topic'], write: ['a'] },
  ]);
  expect(pairsOf(await aditJson(['coupling', '--repo', path, '--history', 'commits']))).toEqual(['a b 4']);
});
