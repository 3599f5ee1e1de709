import { DAY } from '../dates.js';

/** A month and a year have one length, wherever the basis falls. */
const UNITS: readonly (readonly [name: RegExp, seconds: number])[] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3_600],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
  [/^(m|mos?|months?)$/, 30 * DAY],
  [/^(y|yrs?|years?)$/, 365 * DAY],
];
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

function amountOf(word: string): number {
  if (/^\d{1,9}$/.test(word)) return Number(word);
  if (/^(an?|last|past)$/.test(word)) return 1;
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number.NaN;
}

/** The seconds in a span such as `90d`, `6.months.ago` or `1 year, 2 months ago`, written in lower case. */
export function readSpan(text: string): number | undefined {
  if (text === 'now') return 0;
  if (text === 'yesterday') return DAY;
  const words = text
    .replace(/^(last|past) (?=\d)|[ ._]ago$/g, '')
    .split(/[ ,._]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/)
    .filter((word) => word !== 'and');
  let seconds = 0;
  for (let at = 0; at < words.length; at += 2) {
    const unit = UNITS.find(([name]) => name.test(words[at + 1] ?? ''));
    seconds += amountOf(words[at]!) * (unit?.[1] ?? Number.NaN);
  }
  return words.length === 0 || Number.isNaN(seconds) ? undefined : seconds;
}
