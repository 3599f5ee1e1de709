import { AditError, type Frame, omission, type RecordOf } from '../../../src/sdk/index.js';
import type { SCORES, SCORING } from '../relations.js';
import { PAIRS } from './contract.js';

const RANKING_RULE = 'support descending, then occurrences ascending, then file_a and file_b by UTF-8 bytes';

export function selectPairs(
  { scores, scoring }: { scores: Frame<typeof SCORES>; scoring: Pick<RecordOf<typeof SCORING>, 'min_support'> },
  { min_support, cap }: { min_support: number; cap: number },
  maxRows = Number.POSITIVE_INFINITY,
) {
  if (min_support < scoring.min_support) {
    throw new AditError(
      `cannot select at min_support ${min_support}: scoring kept only pairs with support ${scoring.min_support} or more`,
      `Score again with min_support ${min_support}, or select at ${scoring.min_support} or more.`,
    );
  }
  const support = scores.columns.support.values;
  const supported = support.filter((count) => count >= min_support);
  const kept = Math.min(cap, maxRows, supported.length);
  // Only pairs with at least the support of the last one kept can be kept, so only they are ranked.
  const least = supported.sort().at(-kept) ?? min_support;
  const pairs = scores
    .as(PAIRS)
    .filter((row) => support[row]! >= least)
    .sorted()
    .head(kept);

  const cut = supported.length - kept;
  const bound = cap <= maxRows ? `the cap of ${cap}` : `max_rows (${maxRows})`;
  const receipt = {
    min_support,
    pairs_before_cap: supported.length,
    pairs_emitted: kept,
    cap,
    cap_bound: cut > 0 && cap <= maxRows,
    ranking_rule: RANKING_RULE,
  };
  const omissions =
    cut > 0 ? [omission('row_limit', `Pairs ranked below ${bound}`, { subject: 'pairs', count: cut })] : [];
  return { outputs: { pairs, receipt }, omissions };
}
