// A repository's own commits set its threshold. Each is taken to be complete, so any warning on one was a false alarm.
import type { FileChange } from '../git/index.js';
import type { Finding } from './judge.js';

const FALSE_ALARMS = 0.045;
const COMMITS = 300;
/** In a longer history, the threshold is set again only at every `STEP`th commit, so that most checks judge no other. */
const SHORT_HISTORY = 64;
const STEP = 16;
/** A short history may always have had this many false alarms, so that a few odd commits cannot silence it. */
const ALWAYS_ALLOWED = 3;
/** When habits change, a burst of false alarms raises the threshold long before it moves the share of all. */
const LATELY = { alarms: 5, commits: 60 };
/** The least that the model must give. It falls from `first` to `last` as commits come to calibrate on. */
const FLOOR = { first: 0.4, last: 0.25, commits: 100 };
/** The model is too sure of itself in a young repository. Until it has so many commits, only a partner may warn. */
const COMMITS_TO_GUESS = 50;
/** A certain leftover always passes. */
const HIGHEST = 0.999;

/** The most files that an ordinary commit changes, of those that were there; and with those that it adds. */
export const MOST_FILES = 30;
const MOST_WITH_ADDED = 60;

export const isOrdinary = (changes: readonly FileChange[]) =>
  changes.length > 0 &&
  changes.length <= MOST_WITH_ADDED &&
  changes.filter(({ status }) => status !== 'A').length <= MOST_FILES;

/** Which first-parent commits, by their number from 0, set the threshold once there are `count` of them. */
export function calibrationSpan(count: number): { start: number; end: number } {
  const end = count < SHORT_HISTORY ? count : count - (count % STEP);
  return { start: Math.max(1, end - COMMITS), end };
}

/** The threshold that would have kept a change silent: in a young repository, and in any other. */
export interface Alarm {
  readonly young: number;
  readonly grown: number;
}

const mayWarn = ({ standing }: Finding, isYoung: boolean) => standing !== 'hint' && !(isYoung && standing === 'guess');

/** `findings` come with the most likely first. */
export function alarmOf(findings: readonly Finding[]): Alarm {
  const highest = (isYoung: boolean) => findings.find((finding) => mayWarn(finding, isYoung))?.likelihood ?? 0;
  return { young: highest(true), grown: highest(false) };
}

export interface Threshold {
  /** A warning needs more than this. */
  readonly likelihood: number;
  /** And more than this, if no rule speaks for it. */
  readonly forModel: number;
  readonly commits: number;
}

/** `given` are the alarms of the span's ordinary commits, oldest first. */
export function thresholdFrom(given: readonly Alarm[]): Threshold {
  const alarms = given.map(({ young, grown }) => (given.length < COMMITS_TO_GUESS ? young : grown));
  const allowing = (count: number, among: readonly number[]) => among.toSorted((a, b) => b - a)[count] ?? 0;
  const usual = allowing(Math.max(ALWAYS_ALLOWED, Math.floor(FALSE_ALARMS * alarms.length)), alarms);
  const likelihood = Math.min(HIGHEST, Math.max(usual, allowing(LATELY.alarms, alarms.slice(-LATELY.commits))));
  const floor = FLOOR.first - (FLOOR.first - FLOOR.last) * Math.min(1, alarms.length / FLOOR.commits);
  return { likelihood, forModel: Math.max(likelihood, floor), commits: alarms.length };
}

export function isWarning(finding: Finding, threshold: Threshold): boolean {
  const least = finding.standing === 'rule' ? threshold.likelihood : threshold.forModel;
  return mayWarn(finding, threshold.commits < COMMITS_TO_GUESS) && finding.likelihood > least;
}
