import { comparePaths } from '../../../src/sdk/index.js';
import { type KnownFile, RECENT } from './known-file.js';

// Scores use only + - * / and square roots, which IEEE 754 rounds exactly, and in an order that the history
// fixes, so every engine gives the same bits.

const HALF_TRUSTED = 20;

export interface Candidate {
  readonly file: KnownFile;
  score: number;
  /** The query file that speaks for it most. Shared commits count before any likeness of names. */
  because: KnownFile;
  becauseWeight: number;
  /** The most that any one query file gave through shared commits, and through names. */
  shared: number;
  alike: number;
}

/** Adds to what one query file says for each other file. */
export function add(votes: Map<KnownFile, number>, file: KnownFile, amount: number): void {
  votes.set(file, (votes.get(file) ?? 0) + amount);
}

export class Tally {
  readonly candidates = new Map<KnownFile, Candidate>();
  readonly #query: ReadonlySet<KnownFile>;

  constructor(query: ReadonlySet<KnownFile>) {
    this.#query = query;
  }

  count(file: KnownFile, because: KnownFile, kind: 'shared' | 'alike', amount: number): void {
    if (file.path === null || this.#query.has(file)) return;
    const candidate = this.candidates.get(file) ?? { file, score: 0, because, becauseWeight: 0, shared: 0, alike: 0 };
    this.candidates.set(file, candidate);
    candidate.score += amount;
    if (kind === 'alike' && candidate.shared === 0 && amount > candidate.alike) candidate.because = because;
    candidate[kind] = Math.max(candidate[kind], amount);
    if (kind === 'alike') return;
    // A file that has changed once agrees with all that it changed with, which is no evidence to show.
    const changes = Math.min(RECENT, because.changes.length);
    const weight = (amount * changes) / (changes + HALF_TRUSTED);
    if (weight > candidate.becauseWeight) Object.assign(candidate, { because, becauseWeight: weight });
  }
}

export function bestFirst(candidates: Iterable<Candidate>): Candidate[] {
  return [...candidates].sort((a, b) => b.score - a.score || comparePaths(a.file.path!, b.file.path!));
}
