import { comparePaths } from '../../../src/sdk/index.js';
import type { KnownFile } from './memory.js';

// Scores use only + - * / and square roots, which IEEE 754 rounds exactly, and in an order that the history
// fixes, so every engine gives the same bits.

export interface Candidate {
  readonly file: KnownFile;
  score: number;
  /** The query file that speaks for it most. Shared commits count before any likeness of names. */
  because: KnownFile;
  /** How much of the score that file gave through shared commits, and through names. */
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
    const candidate = this.candidates.get(file) ?? { file, score: 0, because, shared: 0, alike: 0 };
    this.candidates.set(file, candidate);
    candidate.score += amount;
    if (amount <= candidate[kind]) return;
    candidate[kind] = amount;
    if (kind === 'shared' || candidate.shared === 0) candidate.because = because;
  }
}

export function bestFirst(candidates: Iterable<Candidate>): Candidate[] {
  return [...candidates].sort((a, b) => b.score - a.score || comparePaths(a.file.path!, b.file.path!));
}
