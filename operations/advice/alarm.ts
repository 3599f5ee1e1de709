import { type KnownFile, overlapWith, type Past, recentChanges } from './past.js';
import { type Candidate, Tally } from './tally.js';

const HALF_WEIGHT_RANK = 5;
const PRIOR = 1;
const LEAST_SUPPORT = 3;
/** The part of a score that comes from the best single file; the rest is the mean over all of them. */
const BEST_FILE = 0.7;
const LOWEST_THRESHOLD = 0.35;
const FALSE_ALARMS = 0.048;
const CHANGES_LOOKED_AT = 50;
/** The threshold is set from this many earlier commits, each of at most `MAX_FILES` existing files. */
const CALIBRATION_COMMITS = 300;
export const MAX_FILES = 30;
/** A short history may always have had this many false alarms, so that a few odd commits cannot silence it. */
const ALWAYS_ALLOWED = 3;
/** When habits change, a burst of false alarms raises the threshold long before it moves the share of all. */
const LATELY = { alarms: 5, commits: 60 };

/**
 * Scores, from 0 to 1, how likely each file is to belong with a change. Unlike a rank, it must mean the same for any
 * query, so it leaves names and popularity out, and trusts the commits that look like this change plus one file.
 */
export function omissionScores(query: readonly KnownFile[]): Map<KnownFile, Candidate> {
  const asked = new Set(query);
  const overlap = overlapWith(asked);
  const tally = new Tally(asked);
  for (const file of query) {
    const votes = new Map<KnownFile, { weight: number; support: number }>();
    let total = PRIOR;
    recentChanges(file.changes, CHANGES_LOOKED_AT, (change, rank) => {
      const likeness = (overlap(change) / query.length) * Math.min(1, (query.length + 1) / change.length);
      const weight = (HALF_WEIGHT_RANK * likeness) / (HALF_WEIGHT_RANK + rank);
      total += weight;
      for (const other of change) {
        const vote = votes.get(other);
        if (vote) {
          vote.weight += weight;
          vote.support++;
        } else votes.set(other, { weight, support: 1 });
      }
    });
    votes.forEach(({ weight, support }, other) => {
      if (support >= LEAST_SUPPORT) tally.count(other, file, 'shared', weight / total);
    });
  }
  for (const it of tally.candidates.values())
    it.score = BEST_FILE * it.shared + ((1 - BEST_FILE) * it.score) / query.length;
  return tally.candidates;
}

export function highest(scores: ReadonlyMap<KnownFile, Candidate>): number {
  let most = 0;
  for (const { score } of scores.values()) most = Math.max(most, score);
  return most;
}

/** Sets the threshold from a repository's own commits, taking each as complete: any warning on one was a false alarm. */
export class Calibration {
  /** The highest score on each commit, oldest first. */
  readonly #alarms: number[] = [];
  readonly #past: Past;
  #next: number;

  /** `first` is the earliest position at which a threshold will be asked for. */
  constructor(past: Past, first: number) {
    this.#past = past;
    this.#next = past.timeline.changes.findLastIndex(({ position }) => position < first) + 1;
    for (let found = 0; this.#next > 0 && found < CALIBRATION_COMMITS; ) if (this.#counts(--this.#next)) found++;
  }

  #counts(change: number): boolean {
    const files = this.#past.existingIn(change).length;
    return files > 0 && files <= MAX_FILES && this.#past.timeline.isEvidence(change);
  }

  /** Learns the past up to a position, scoring each commit before it is learned. A warning needs more than `score`. */
  thresholdAt(limit: number): { score: number; commits: number } {
    const past = this.#past;
    const { changes } = past.timeline;
    for (; this.#next < changes.length && changes[this.#next]!.position < limit; this.#next++) {
      if (!this.#counts(this.#next)) continue;
      past.learnUpTo(changes[this.#next]!.position);
      this.#alarms.push(highest(omissionScores(past.existingIn(this.#next).map((id) => past.file(id)))));
    }
    past.learnUpTo(limit);
    const commits = Math.min(this.#alarms.length, CALIBRATION_COMMITS);
    const allowing = (alarms: number, among: number) => this.#alarms.slice(-among).sort((a, b) => b - a)[alarms] ?? 0;
    const usual = allowing(Math.max(ALWAYS_ALLOWED, Math.floor(FALSE_ALARMS * commits)), CALIBRATION_COMMITS);
    return { score: Math.max(LOWEST_THRESHOLD, usual, allowing(LATELY.alarms, LATELY.commits)), commits };
  }
}
