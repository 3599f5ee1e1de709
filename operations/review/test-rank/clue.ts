/** One reason to run a test. */
export interface Clue {
  readonly test: string;
  /** The changed file. */
  readonly because: string;
  readonly kind: 'changed' | 'reference' | 'import' | 'history' | 'fixture' | 'name' | 'folder';
  /** Above 0, and 1 at most. */
  readonly strength: number;
  readonly reason: string;
  readonly inferred: boolean;
}
