export const PERIOD_PARAMETERS = {
  since: {
    type: 'text',
    numeric: true,
    optional: true,
    doc: 'Count commits from this date, or span before the basis, such as 2024-03 or 90d.',
  },
  until: {
    type: 'text',
    numeric: true,
    optional: true,
    doc: 'Count commits up to the end of this day, month or year, or up to this span.',
  },
} as const;

export const DAY = 86_400;
const LAST_SECOND = Date.UTC(9999, 11, 31) / 1_000;

export const ageInDays = (time: number, now: number) => Math.max(0, Math.floor((now - time) / DAY));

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
