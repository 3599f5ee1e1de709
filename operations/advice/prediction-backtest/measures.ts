import { sum } from '../../../src/sdk/index.js';

const CUTOFF = 10;

export const mean = (values: readonly number[]) => sum(values) / values.length;

export const without = <T>(items: readonly T[], left: T) => items.filter((item) => item !== left);

export type Measures = ReturnType<typeof measureAnswers>;

function averagePrecision<T>(answers: readonly T[], expected: readonly T[]): number {
  let [hits, sum] = [0, 0];
  for (const [index, answer] of answers.entries()) if (expected.includes(answer)) sum += ++hits / (index + 1);
  return sum / Math.min(CUTOFF, expected.length);
}

/** For each file, `alone` is the answer to it alone, which must bring up the others, and `hidden` that to the others. */
export function measureAnswers<T>(
  files: readonly T[],
  alone: readonly (readonly T[])[],
  hidden: readonly (readonly T[])[],
) {
  const precisions = files.map((file, at) => averagePrecision(alone[at]!.slice(0, CUTOFF), without(files, file)));
  const ranks = files.map((file, at) => hidden[at]!.slice(0, CUTOFF).indexOf(file) + 1);
  return {
    seed_ap_permille: mean(precisions),
    seed_hit_permille: mean(precisions.map((precision) => Number(precision > 0))),
    forgot_mrr_permille: mean(ranks.map((rank) => (rank === 0 ? 0 : 1 / rank))),
  };
}

export function measure<T>(files: readonly T[], method: (query: readonly T[]) => readonly T[]): Measures {
  return measureAnswers(
    files,
    files.map((file) => method([file])),
    files.map((file) => method(without(files, file))),
  );
}
