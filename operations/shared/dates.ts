import { AditError } from '../../src/sdk/index.js';

export const PERIOD_PARAMETERS = {
  since: {
    type: 'text',
    optional: true,
    doc: 'Count commits from this UTC date, or span before the basis, such as 90d.',
  },
  until: { type: 'text', optional: true, doc: 'Count commits up to the end of this date, or up to this span.' },
} as const;

export const DAY = 86_400;
const LAST_SECOND = Date.UTC(9999, 11, 31) / 1_000;

/** In UTC. */
export const dayOf = (time: number) => new Date(1_000 * Math.min(time, LAST_SECOND)).toISOString().slice(0, 10);

/** The name of the period that a time lies in. A week goes by its Monday. */
export const PERIODS: Readonly<Record<string, (time: number) => string>> = {
  date: dayOf,
  day: dayOf,
  week: (time) => dayOf(time - ((Math.floor(time / DAY) + 3) % 7) * DAY),
  month: (time) => dayOf(time).slice(0, 7),
  year: (time) => dayOf(time).slice(0, 4),
};

const DAYS: Record<string, number> = { d: 1, w: 7, m: 30, y: 365 };
const SPAN = /^(\d{1,5})[ .]?(d|days?|w|weeks?|m|months?|y|years?)(?:[ .]ago)?$/i;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** A date with no zone is in UTC, and a span counts back from the basis: the clock and the machine play no part. */
function toSeconds(flag: 'since' | 'until', text: string, basis: number): number {
  const [, amount, unit] = SPAN.exec(text) ?? [];
  if (unit) return basis - Number(amount) * DAYS[unit[0]!.toLowerCase()]! * DAY;
  const [, day, time = flag === 'since' ? '00:00' : '23:59:59', zone = 'Z'] = DATE.exec(text) ?? [];
  const seconds = Date.parse(`${day}T${time}${zone}`) / 1_000;
  // February 30 would roll over into March.
  if (!Number.isNaN(seconds) && new Date(day!).toISOString().startsWith(day!)) return seconds;
  throw new AditError(
    `--${flag}: "${text}" is no date or span`,
    'Write a date as 2024-03-31, or a span as 90d, 6m or 2y.',
  );
}

export function periodTest(
  { since, until }: { since?: string; until?: string },
  basis: number,
): (time: number) => boolean {
  const from = since === undefined ? Number.NEGATIVE_INFINITY : toSeconds('since', since, basis);
  const to = until === undefined ? Number.POSITIVE_INFINITY : toSeconds('until', until, basis);
  if (from > to) throw new AditError(`--since ${since} is after --until ${until}`, 'Swap them.');
  return (time) => time >= from && time <= to;
}
