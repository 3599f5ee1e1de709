export const FEWEST_TO_TEST_CHANCE = 20;

/** Two standard deviations above what independent files would share, or so close that they are all but one file. */
export function beatsChance(support: number, a: number, b: number, commits: number): boolean {
  if (support >= 0.9 * (a + b - support)) return true;
  const excess = support - (a * b) / commits;
  const variance = (a * b * (commits - a) * (commits - b)) / (commits * commits * (commits - 1));
  return excess > 0 && excess * excess >= 4 * variance;
}

export interface Side {
  readonly changes: number;
  readonly isSource: boolean;
}

/** How often, times the root of how closely. A test or a page is meant to follow the code, so each halves it. */
export function strengthOf(support: number, a: Side, b: Side): number {
  const weight = ({ isSource }: Side) => (isSource ? 1 : 0.5);
  return support * Math.sqrt(support / (a.changes + b.changes - support)) * weight(a) * weight(b);
}
