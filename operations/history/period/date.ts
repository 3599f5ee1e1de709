import { AditError } from '../../../src/sdk/index.js';
import { DAY } from '../dates.js';

/** The first and the last second of what a date names, since 1970. */
export type Extent = readonly [first: number, last: number];

interface Fields {
  readonly year: number;
  readonly month?: number;
  readonly day?: number;
}

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** Git's `raw` and `unix`. Without the `@`, eight digits are a day, and thirteen would be milliseconds. */
const UNIX = /^(?:@(\d{1,11})|(\d{9,11}))(?: [+-]\d{4})?$/;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d(?:\.\d+)?))?(?: ?(?<half>[ap]m))?`;
const TIME = new RegExp(String.raw`(?:(?<=\d)t| at | )${CLOCK}(?![\d:])`);
/** Git's default form puts the year between the time and the zone. */
const ZONE =
  /^(?<before> \d{4})? ?(?:z|utc?|gmt)?(?:(?<sign>[+-])(?<hours>[01]\d|2[0-3]):?(?<minutes>[0-5]\d)?)?(?<after> \d{4})?$/;

const [YEAR, MONTH, DATE] = [String.raw`(?<year>\d{4})`, String.raw`(?<month>\d\d?)`, String.raw`(?<day>\d\d?)`];
const NAME = '(?<month>[a-z]{3,})';
const ORDERS = [
  `${YEAR}(?: ${MONTH}(?: ${DATE})?)?`,
  `${YEAR} ${NAME}(?: ${DATE})?`,
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)`,
  `(?:${DATE} )?${NAME} ${YEAR}`,
  `${NAME} ${DATE} ${YEAR}`,
  `(?:${DATE} )?${MONTH} ${YEAR}`,
  `${MONTH} ${DATE} ${YEAR}`,
].map((order) => new RegExp(`^${order}$`));

/** The place of the name that a word of three letters or more starts, or -1. */
const placeIn = (names: readonly string[], word: string) =>
  names.findIndex((name) => word.length >= 3 && name.toLowerCase().startsWith(word));

const padded = (number: number, digits: number) => String(number).padStart(digits, '0');
const isoOf = ({ year, month = 1, day = 1 }: Fields) => `${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`;
const midnightOf = (fields: Fields) => new Date(`${isoOf(fields)}T00:00Z`);
/** February 30 would roll over into March. */
const exists = (fields: Fields) => midnightOf(fields).getUTCDate() === (fields.day ?? 1);

/** Each way to read the words as a year, a month and a day, whether or not that day exists. */
function readingsOf(words: readonly string[]): Fields[] {
  const readings = ORDERS.flatMap((order) => {
    const { year, month, day } = order.exec(words.join(' '))?.groups ?? {};
    if (year === undefined) return [];
    const number = month && (/\d/.test(month) ? Number(month) : placeIn(MONTHS, month) + 1);
    return [{ year: Number(year), month: month ? Number(number) : undefined, day: day ? Number(day) : undefined }];
  });
  return [...new Map(readings.map((it) => [isoOf(it), it])).values()];
}

function extentOf(fields: Fields): Extent {
  const first = midnightOf(fields).getTime() / 1_000;
  if (fields.day !== undefined) return [first, first + DAY - 1];
  const next = midnightOf(fields).setUTCMonth(fields.month ?? 12) / 1_000;
  return [first, next - 1];
}

/** Takes the time and its zone out of a text. `seconds` counts from midnight in UTC, and is NaN for no true time. */
function splitTime(text: string): { date: string; seconds?: number } {
  const time = TIME.exec(text);
  const zone = time && ZONE.exec(text.slice(time.index + time[0].length));
  if (!time || !zone) return { date: text };
  const { hour, minute, second = 0, half } = time.groups!;
  const { before = '', after = '', sign, hours = 0, minutes = 0 } = zone.groups!;
  const hourOfDay = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  const local = 3_600 * hourOfDay + 60 * Number(minute) + Number(second);
  const isTrue = local <= DAY && Number(minute) < 60 && Number(second) < 60 && !(half && Number(hour) > 12);
  const offset = (sign === '-' ? -1 : 1) * (3_600 * Number(hours) + 60 * Number(minutes));
  return { date: text.slice(0, time.index) + before + after, seconds: isTrue ? local - offset : Number.NaN };
}

/** Reads a date that is written in lower case, in UTC unless it has a zone. An error names it as `shown`. */
export function readDate(text: string, shown: string): Extent | undefined {
  const [, marked, unix = marked] = UNIX.exec(text) ?? [];
  if (unix !== undefined) return [Number(unix), Number(unix)];

  const { date, seconds } = splitTime(text);
  const words = date.replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, '').split(/[ ,./-]+/);
  const weekday = placeIn(WEEKDAYS, words[0]!);
  const readings = readingsOf(weekday === -1 ? words : words.slice(1));
  const needsDay = seconds !== undefined || weekday !== -1;
  if (readings.length === 0 || (needsDay && readings[0]!.day === undefined)) return undefined;

  const [fields, swapped] = readings.filter(exists);
  if (!fields || Number.isNaN(seconds))
    throw new AditError(
      `${shown} is no date: there is no such ${fields ? 'time' : 'day or month'}`,
      'Write a date as 2024-03-31, and a time as 2024-03-31T18:30.',
    );
  if (swapped) {
    const spelled = ({ year, month, day }: Fields) => `${day} ${MONTHS[month! - 1]} ${year}`;
    throw new AditError(
      `${shown} could be ${spelled(fields)} or ${spelled(swapped)}`,
      `Write ${isoOf(fields)} or ${isoOf(swapped)}.`,
    );
  }
  const trueWeekday = midnightOf(fields).getUTCDay();
  if (weekday !== -1 && weekday !== trueWeekday)
    throw new AditError(
      `${shown} is no date: ${isoOf(fields)} is a ${WEEKDAYS[trueWeekday]}`,
      'Correct the date, or leave the weekday out.',
    );
  const [first, last] = extentOf(fields);
  return seconds === undefined ? [first, last] : [first + seconds, first + seconds];
}
