import { type Collected, Frame, numberColumn, type RecordOf, Refusal } from '../../../src/sdk/index.js';
import type { BASIS, CHANGES, EVENTS } from '../../git/index.js';
import { type Basket, planPairs } from '../pair-counts.js';
import { SCORES } from '../relations.js';
import { EXCLUDED } from './contract.js';
import { eventWeight, WEIGHTING } from './weights.js';

interface ScoreInputs {
  readonly events: Frame<typeof EVENTS>;
  /** In its type's order, as is `events`. */
  readonly changes: Frame<typeof CHANGES>;
  readonly basis: RecordOf<typeof BASIS>;
}

/** Applies the size rule before any pairing: one event of 20,000 files would make 200 million pairs. */
function sizeUp({ events, changes }: ScoreInputs) {
  const positions = events.columns.position.values;
  const changedAt = changes.columns.position.values;
  const scored: Basket[] = [];
  const excluded: { commit: string; file_count: number }[] = [];
  const origin = positions.at(-1);
  let end = 0;
  for (let event = 0; event < positions.length; event++) {
    const start = end;
    while (changedAt[end] === positions[event]) end++;
    const files = end - start;
    if (files > WEIGHTING.max_event_files) {
      excluded.push({ commit: events.row(event).commit, file_count: files });
      continue;
    }
    if (files > 0) scored.push({ start, end, weight: eventWeight(files, origin! - positions[event]!) });
  }
  if (end < changes.length) {
    throw new Refusal(
      'MALFORMED_INPUT',
      `A change at position ${changedAt[end]} has no event. Give both from one history.`,
    );
  }
  return { scored, excluded, origin };
}

/**
 * Scoring in two halves: the Polars plans, and what to make of their rows. The operation runs the plans
 * asynchronously, and the library's `score` synchronously.
 */
export function planScores(inputs: ScoreInputs, minSupport: number, maxRows: number) {
  const sized = sizeUp(inputs);
  const { excluded, origin } = sized;
  const { values: paths, dictionary } = inputs.changes.columns.path;
  const { plans, pairRows, touches, read } = planPairs(paths, dictionary!.length, sized.scored, minSupport, maxRows);

  const finish = (batches: readonly Collected[]) => {
    const { a, b, support, weight } = read(batches);
    return {
      scores: new Frame(SCORES, {
        file_a: { values: a, dictionary },
        file_b: { values: b, dictionary },
        support: numberColumn(support),
        occurrences: numberColumn(support.map((both, row) => touches[a[row]!]! + touches[b[row]!]! - both)),
        weighted_support_e12: numberColumn(weight),
      }),
      scoring: { min_support: minSupport, scored_events: inputs.events.length - excluded.length },
      excluded: Frame.fromRows(EXCLUDED, excluded),
      basis: {
        ...inputs.basis,
        weighting: { ...WEIGHTING, ...(origin !== undefined && { decay_origin_position: origin }) },
      },
    };
  };
  return { plans, finish, pairRows };
}
