import { AditError } from '../../../src/sdk/index.js';
import { dayOf } from '../dates.js';
import { type Extent, readDate } from './date.js';
import { readSpan } from './span.js';

const plainly = (written: string) => written.trim().toLowerCase().replace(/\s+/g, ' ');

/** The clock, the time zone and the locale play no part: a span counts back from the basis. */
function readBound(flag: 'since' | 'until', written: string, basis: number): Extent {
  const text = plainly(written);
  const span = readSpan(text);
  if (span !== undefined) return [basis - span, basis - span];
  const shown = `--${flag}: "${written}"`;
  const extent = readDate(text === 'today' ? dayOf(basis) : text, shown);
  if (extent) return extent;
  throw new AditError(
    `${shown} is no date or span`,
    'Write a date with its whole year, as 2024-03-31 or 2024-03, or a span as 90d or "6 months ago".',
  );
}

export function periodTest(
  { since, until }: { since?: string; until?: string },
  basis: number,
): (time: number) => boolean {
  const from = since === undefined ? Number.NEGATIVE_INFINITY : readBound('since', since, basis)[0];
  const to = until === undefined ? Number.POSITIVE_INFINITY : readBound('until', until, basis)[1];
  if (from > to) throw new AditError(`--since ${since} is after --until ${until}`, 'Swap them.');
  return (time) => time >= from && time <= to;
}

/** The day that a span counts back from, if either bound is one. People expect it to be today. */
export function spansFrom({ since, until }: { since?: string; until?: string }, basis: number): string | undefined {
  const isSpan = (written?: string) => written !== undefined && readSpan(plainly(written)) !== undefined;
  return isSpan(since) || isSpan(until) ? dayOf(basis) : undefined;
}
