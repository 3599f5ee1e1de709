const CUTOFF = 10;

export const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const without = <T>(items: readonly T[], left: T) => items.filter((item) => item !== left);

function averagePrecision<T>(answers: readonly T[], expected: readonly T[]): number {
  let [hits, sum] = [0, 0];
  for (const [index, answer] of answers.entries()) if (expected.includes(answer)) sum += ++hits / (index + 1);
  return sum / Math.min(CUTOFF, expected.length);
}

/** Seed: each file alone must bring up the others. Forgot: the others must bring up each file. */
export function measure<T>(files: readonly T[], method: (query: readonly T[]) => readonly T[]) {
  const answer = (query: readonly T[]) => method(query).slice(0, CUTOFF);
  const precisions = files.map((file) => averagePrecision(answer([file]), without(files, file)));
  const ranks = files.map((file) => answer(without(files, file)).indexOf(file) + 1);
  return {
    seed_ap_permille: mean(precisions),
    seed_hit_permille: mean(precisions.map((precision) => Number(precision > 0))),
    forgot_mrr_permille: mean(ranks.map((rank) => (rank === 0 ? 0 : 1 / rank))),
  };
}
