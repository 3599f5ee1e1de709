// A date is judged by the commits around it, and never by the clock, so that one history always gives one answer.
import { DAY } from '../dates.js';

const YEAR = 365 * DAY;
/** Clocks and time zones differ, so a commit may seem a little older than the one before it. */
const SLACK = 30 * DAY;
/** No project rests for so long, and then has a single commit. */
const LEAP = 20 * YEAR;
const GIT_BEGAN = Date.UTC(2005, 3) / 1_000;

const follows = (earlier: number, later: number) => later >= earlier - SLACK && later <= earlier + LEAP;

/** Whether the time at `at` is the one to blame for a break in the order. `before` is the one before it, as mended. */
function isOutOfLine(times: ArrayLike<number>, at: number, before: number | undefined): boolean {
  const [time, after, afterNext] = [times[at]!, times[at + 1], times[at + 2]];
  if (after === undefined) return before !== undefined && !follows(before, time);
  if (before !== undefined) return follows(before, after) && !(follows(before, time) && follows(time, after));
  if (follows(time, after)) return false;
  if (afterNext !== undefined) return !follows(time, afterNext);
  // Of only two, the later is wrong, unless the earlier is older than git.
  return Math.min(time, after) < GIT_BEGAN ? time < after : time > after;
}

/** Takes committers' times, oldest commit first. One that cannot be right becomes that of its neighbour. */
export function possibleTimes(times: ArrayLike<number>): number[] {
  const mended: number[] = [];
  for (let at = 0; at < times.length; at++) {
    const before = mended.at(-1);
    mended.push(isOutOfLine(times, at, before) ? (before ?? times[at + 1]!) : times[at]!);
  }
  return mended;
}

interface Dated {
  readonly time: number;
  readonly authorTime: number;
}

/** Takes commits oldest first. Gives when each was written, and when the last was committed. */
export function possibleDates(commits: readonly Dated[]): { written: number[]; now: number } {
  const committed = possibleTimes(commits.map(({ time }) => time));
  const written: number[] = [];
  for (const [at, { time, authorTime }] of commits.entries()) {
    const landed = committed[at]!;
    // A patch can wait for years. It cannot be far older than the project, unless others near it are too.
    const nearest = Math.min(commits[at - 1]?.authorTime ?? Infinity, commits[at + 1]?.authorTime ?? Infinity);
    const isAlone = nearest > authorTime + YEAR;
    const isTooOld = isAlone && (authorTime < landed - LEAP || (at > 0 && authorTime < written[0]! - YEAR));
    const hasSameClock = time !== landed && Math.abs(authorTime - time) <= SLACK;
    // Where only the committer's date is wrong, the author's is better than a neighbour's.
    const latest = time === landed ? landed : (committed[at + 1] ?? landed + LEAP);
    const isWrong = isTooOld || hasSameClock || authorTime > latest + SLACK;
    written.push(isWrong ? landed : authorTime);
    if (!isWrong && time !== landed) committed[at] = Math.max(landed, authorTime);
  }
  return { written, now: committed.at(-1)! };
}
