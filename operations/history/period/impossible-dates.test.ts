import { expect, test } from 'vitest';
import { possibleDates } from './impossible-dates.js';

const timeOf = (year) => Date.UTC(year, 0) / 1_000;
const yearOf = (time) => new Date(1_000 * time).getUTCFullYear();

/** Takes each commit's year, or its author's and its committer's. Gives the years of writing, and then that of now. */
function years(commits) {
  const dated = commits
    .map((it) => [it].flat().map(timeOf))
    .map(([authorTime, time = authorTime]) => ({ authorTime, time }));
  const { written, now } = possibleDates(dated);
  return [written.map(yearOf), yearOf(now)];
}

test.each([
  [[2024, 2074], [2024, 2024], 2024],
  [[2074, 2024], [2024, 2024], 2024],
  [[1970, 2024], [2024, 2024], 2024],
  [[2024, 1970], [2024, 2024], 2024],
  [[2020, 2030, 2022, 2024], [2020, 2020, 2022, 2024], 2024],
  [[2020, 2022, 2001, 2024], [2020, 2022, 2022, 2024], 2024],
  [[2020, 2022, 2001], [2020, 2022, 2022], 2022],
  [[1980, 2022, 2024], [2022, 2022, 2024], 2024],
  [[2020, 1970, 2024], [2020, 2020, 2024], 2024],
  [[2020, [2030, 2022], 2024], [2020, 2022, 2024], 2024],
  [[2020, [2010, 2022], 2024], [2020, 2022, 2024], 2024],
  [[[1970, 2020], 2022], [2020, 2022], 2022],
  [[2020, [2024, 2074]], [2020, 2024], 2024],
  [[2020, [2024, 1970]], [2020, 2024], 2024],
])('%j counts as %j, up to %i', (commits, written, now) => expect(years(commits)).toEqual([written, now]));

test.each([
  ['a long rest', [2010, 2011, 2024]],
  ['a patch that waited', [2010, 2023, [2012, 2024], 2024]],
  [
    'an import of an old history',
    [
      [1995, 2024],
      [1996, 2024],
      [2020, 2024],
    ],
  ],
])('%s is believed', (_, commits) => {
  expect(years(commits)).toEqual([commits.map((it) => [it].flat()[0]), 2024]);
});
