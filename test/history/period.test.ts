import { expect, test } from 'vitest';
import { periodTest } from '../../operations/history/period/period.js';
import { adit, aditJson, clone, git, repository, writeFiles } from '../support/rig.js';

const secondsOf = (iso) => Date.parse(`${iso}Z`) / 1_000;
const BASIS = secondsOf('2025-06-15T12:00');
const DAY = 86_400;

function expectExtent(text, first, last = first) {
  const isIn = periodTest({ since: text, until: text }, BASIS);
  expect([first - 1, first, last, last + 1].map(isIn), text).toEqual([false, true, true, false]);
}

test.each([
  ['2024-01-01', '2024-12-31', ['2024']],
  ['2024-02-01', '2024-02-29', ['2024-02', '2024/2', '02/2024', 'February 2024', 'feb. 2024', '2024 Feb']],
  ['2024-12-01', '2024-12-31', ['2024-12']],
  ['2024-03-31', '2024-03-31', ['2024-03-31', '2024/03/31', '2024.3.31', '20240331', ' 2024-03-31 ', '31/03/2024']],
  ['2024-03-31', '2024-03-31', ['03/31/2024', '31.03.2024', '31 March 2024', 'March 31st, 2024', '31-MAR-2024']],
  ['2024-02-02', '2024-02-02', ['02/02/2024', 'Friday, 2nd of February 2024']],
  ['2025-06-15', '2025-06-15', ['today']],
])('from %s to the end of %s: %j', (first, last, texts) => {
  for (const text of texts) expectExtent(text, secondsOf(`${first}T00:00`), secondsOf(`${last}T23:59:59`));
});

test.each([
  ['2024-03-31T08:00', ['2024-03-31T08:00', '2024-03-31 8:00', '2024-03-31T08:00:00.000Z', '2024-03-31 08:00 UTC']],
  ['2024-03-31T08:00', ['2024-03-31T02:30-05:30', '2024-03-31 10:00+02', 'Sun Mar 31 08:00:00 UTC 2024']],
  ['2024-03-31T08:00', ['@1711872000', 'Sun Mar 31 2024 10:00:00 GMT+0200', 'March 31, 2024 at 8:00 AM']],
  ['2024-04-01T00:00', ['2024-03-31T24:00', '1 Apr 2024 12:00 am']],
])('the moment %s: %j', (moment, texts) => {
  for (const text of texts) expectExtent(text, secondsOf(moment));
});

test.each([
  [180 * DAY, ['6m', '6M', '6 months ago', '6.months.ago', 'six months', 'last 6 months', '180d']],
  [425 * DAY, ['1 year, 2 months ago', '1y2m', '1 year and 2 months']],
  [365 * DAY, ['a year ago', '1y', 'last year']],
  [14 * DAY, ['2 weeks', '2w']],
  [7 * DAY, ['last week']],
  [DAY, ['yesterday', '24 hours ago']],
  [90, ['90 seconds ago', '1 minute 30s']],
  [0, ['now']],
])('%d seconds before the basis: %j', (seconds, texts) => {
  for (const text of texts) expectExtent(text, BASIS - seconds);
});

test.each([
  ['no such day', ['2023-02-29', '2024-13', '2024-00', '31/04/2024', '13/13/2024', '0 March 2024', 'Smarch 2024']],
  ['no such time', ['2024-03-31 25:00', '2024-03-31 10:60', '2024-03-31 13:00 pm']],
  ['is a Sunday', ['Mon Mar 31 10:00:00 2024 +0200']],
  ['no date or span', ['', 'ago', '90', '1.5 years', '-3d', 'March', '01/02/24', '1711872000000', '2024-03 10:00']],
  ['no date or span', ['2024-03-31 10:00 CEST', '2024-03-31 10:00 +9900', '2 weeks hence', 'next week']],
])('refused, as "%s": %j', (cause, texts) => {
  for (const since of texts) expect(() => periodTest({ since }, BASIS), since).toThrow(cause);
});

test('a day and a month that could be swapped get both readings', () => {
  expect(() => periodTest({ until: '01/02/2024' }, BASIS)).toThrow(
    expect.objectContaining({
      message: '--until: "01/02/2024" could be 1 February 2024 or 2 January 2024',
      hint: 'Write 2024-02-01 or 2024-01-02.',
    }),
  );
});

test('each date that git prints is the moment of its commit', async () => {
  const { path } = await repository([{ write: ['a'], date: '2024-03-03T10:00:00+02:00' }]);
  for (const form of ['default', 'iso', 'iso-strict', 'rfc2822', 'raw', 'unix'])
    expectExtent(git(path, `log --format=%ad --date=${form}`), secondsOf('2024-03-03T08:00'));
});

test('a config may give a year as a number', async () => {
  const commits = ['2023-12-31T23:59:59Z', '2024-12-31T23:59:59Z', '2025-01-01T00:00:00Z'].map((date) => ({
    write: [`${date.slice(0, 4)}.js`],
    date,
  }));
  const cwd = writeFiles(clone((await repository(commits)).path), {
    '.adit/config.yaml': 'defaults: { since: 2024, until: 2024 }',
  });
  const { json } = await aditJson(['hotspots'], { cwd, env: { TZ: 'Asia/Tokyo' } });
  expect(JSON.stringify(json.outputs).match(/\d{4}\.js/g)).toEqual(['2024.js']);
});

test.each(['hotspots', 'coupling', 'hidden-coupling'])('%s says which day a span counts back from', async (command) => {
  const { path } = await repository([{ write: ['a.js'], date: '2024-06-15T10:00:00Z' }]);
  const said = async (since) => (await adit([command, '--repo', path, '--since', since])).stdout.replace(/\s+/g, ' ');
  expect(await said('6 months ago')).toContain('counts back from the last commit, on 2024-06-15');
  expect(await said('2024-01')).not.toContain('counts back');
});
