import {
  type Collected,
  Frame,
  grouped,
  type LazyDataFrame,
  mapValues,
  numberColumn,
  overLimit,
  polars,
  type RecordOf,
  Refusal,
  toPolars,
} from '../../src/sdk/index.js';
import type { BASIS, CHANGES, EVENTS } from '../shared/history.js';
import { SCORES } from '../shared/pairs.js';
import { EXCLUDED } from './contract.js';
import { eventWeight, WEIGHTING } from './weights.js';

/** Polars cannot be interrupted, so no single join is let grow much past this many rows. */
const BATCH_ROWS = 2_000_000;

export interface ScoreInputs {
  readonly events: Frame<typeof EVENTS>;
  /** In its type's order, as is `events`. */
  readonly changes: Frame<typeof CHANGES>;
  readonly basis: RecordOf<typeof BASIS>;
}

/** Applies the size rule before any pairing: one event of 20,000 files would make 200 million pairs. */
function sizeUp({ events, changes }: ScoreInputs) {
  const positions = events.columns.position.values;
  const changedAt = changes.columns.position.values;
  const paths = changes.columns.path.values;
  const touches = new Float64Array(changes.columns.path.dictionary!.length);
  const scored: { start: number; end: number; weight: number }[] = [];
  const excluded: { commit: string; file_count: number }[] = [];
  const origin = positions.at(-1);
  let pairRows = 0;
  let end = 0;
  for (let event = 0; event < positions.length; event++) {
    const start = end;
    while (changedAt[end] === positions[event]) end++;
    const files = end - start;
    if (files > WEIGHTING.max_event_files) {
      excluded.push({ commit: events.row(event).commit, file_count: files });
      continue;
    }
    for (let row = start; row < end; row++) touches[paths[row]!]!++;
    if (files > 1) scored.push({ start, end, weight: eventWeight(files, origin! - positions[event]!) });
    pairRows += (files * (files - 1)) / 2;
  }
  if (end < changes.length) {
    throw new Refusal(
      'MALFORMED_INPUT',
      `A change at position ${changedAt[end]} has no event. Give both from one history.`,
    );
  }
  return { touches, scored, excluded, origin, pairRows };
}

/** The changes that can be in a pair, and for each path the rows that joining its changes would make. */
function pairable(paths: Float64Array, { touches, scored }: ReturnType<typeof sizeUp>, minSupport: number) {
  const event = new Uint32Array(paths.length);
  const file = new Uint32Array(paths.length);
  const weight = new Float64Array(paths.length);
  const joinedRows = new Float64Array(touches.length);
  let rows = 0;
  for (const { start, end, weight: eventsWeight } of scored) {
    for (let row = start; row < end; row++) {
      // A path that changed less often than the threshold is in no pair that reaches it.
      if (touches[paths[row]!]! < minSupport) continue;
      joinedRows[paths[row]!]! += end - start;
      event[rows] = start;
      file[rows] = paths[row]!;
      weight[rows++] = eventsWeight;
    }
  }
  const columns = mapValues({ event, a: file, weight }, (values) => ({ values: values.subarray(0, rows) }));
  return { columns, joinedRows, rows };
}

/**
 * The joins that count pairs, each for one range of first paths, so that no pair is split between two. A pair is the
 * one number `a * paths + b`, which groups in half the time that two columns take.
 */
function* pairPlans(
  { columns, joinedRows, rows }: ReturnType<typeof pairable>,
  minSupport: number,
): Iterable<LazyDataFrame> {
  if (rows === 0) return;
  const pl = polars();
  const [a, b, weight] = [pl.col('a'), pl.col('b'), pl.col('weight')];
  const paths = joinedRows.length;
  const pair = a.cast(pl.Int64).mul(pl.lit(paths).cast(pl.Int64)).add(b).alias('pair');
  const left = toPolars(columns);
  const right = left.select('event', a.alias('b'));
  for (let from = 0, to = 0; from < paths; from = to) {
    for (let batch = 0; to < paths && batch < BATCH_ROWS; to++) batch += joinedRows[to]!;
    yield (to - from === paths ? left : left.filter(a.gtEq(from).and(a.lt(to))))
      .join(right, { on: 'event' })
      .filter(a.lt(b))
      .select(pair, weight)
      .groupBy('pair')
      .agg(weight.count().alias('support'), weight.sum())
      .filter(pl.col('support').gtEq(minSupport))
      .sort('pair');
  }
}

function concatenate(batches: readonly Collected[], name: string): Float64Array {
  const all = new Float64Array(batches.reduce((rows, batch) => rows + batch[name]!.length, 0));
  let start = 0;
  for (const batch of batches) {
    all.set(batch[name]!, start);
    start += batch[name]!.length;
  }
  return all;
}

/**
 * Scoring in two halves: the Polars plans, and what to make of their rows. The operation runs the plans
 * asynchronously, and the library's `score` synchronously.
 */
export function planScores(inputs: ScoreInputs, minSupport: number, maxRows: number) {
  const sized = sizeUp(inputs);
  const { touches, excluded, origin, pairRows } = sized;
  if (pairRows > maxRows) {
    const detail = `Pairing needs ${grouped(pairRows)} rows, and max_rows is ${grouped(maxRows)}. Use a smaller --window.`;
    throw overLimit('max_rows', detail, pairRows - maxRows);
  }
  const { values: paths, dictionary } = inputs.changes.columns.path;

  const finish = (batches: readonly Collected[]) => {
    const pairs = concatenate(batches, 'pair');
    const a = pairs.map((pair) => Math.floor(pair / touches.length));
    const b = pairs.map((pair) => pair % touches.length);
    const support = concatenate(batches, 'support');
    return {
      scores: new Frame(SCORES, {
        file_a: { values: a, dictionary },
        file_b: { values: b, dictionary },
        support: numberColumn(support),
        occurrences: numberColumn(support.map((both, row) => touches[a[row]!]! + touches[b[row]!]! - both)),
        weighted_support_e12: numberColumn(concatenate(batches, 'weight')),
      }),
      scoring: { min_support: minSupport, scored_events: inputs.events.length - excluded.length },
      excluded: Frame.fromRows(EXCLUDED, excluded),
      basis: {
        ...inputs.basis,
        weighting: { ...WEIGHTING, ...(origin !== undefined && { decay_origin_position: origin }) },
      },
    };
  };
  return { plans: pairPlans(pairable(paths, sized, minSupport), minSupport), finish, pairRows };
}
