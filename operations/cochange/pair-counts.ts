import {
  type Collected,
  collect,
  grouped,
  type LazyDataFrame,
  mapValues,
  numbersToPolars,
  overLimit,
  polars,
} from '../../src/sdk/index.js';

/** Polars cannot be interrupted, so no single join is let grow much past this many rows. */
const BATCH_ROWS = 2_000_000;

/** One event: a range of rows that hold distinct ids. */
export interface Basket {
  readonly start: number;
  readonly end: number;
  readonly weight?: number;
}

/** The changes that can be in a pair, and for each path the rows that joining its changes would make. */
function pairable(paths: Float64Array, touches: Float64Array, baskets: readonly Basket[], minSupport: number) {
  const event = new Uint32Array(paths.length);
  const file = new Uint32Array(paths.length);
  const weight = new Float64Array(paths.length);
  const joinedRows = new Float64Array(touches.length);
  let rows = 0;
  for (const { start, end, weight: eventsWeight = 0 } of baskets) {
    for (let row = start; end - start > 1 && row < end; row++) {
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
  const left = numbersToPolars(columns);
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
 * Plans the count of each pair of ids, of `distinct` in all, that share at least `minSupport` baskets. Work past
 * `maxRows` is refused before any of it is done.
 */
export function planPairs(
  ids: Float64Array,
  distinct: number,
  baskets: readonly Basket[],
  minSupport: number,
  maxRows: number,
) {
  const touches = new Float64Array(distinct);
  let pairRows = 0;
  for (const { start, end } of baskets) {
    for (let row = start; row < end; row++) touches[ids[row]!]!++;
    pairRows += ((end - start) * (end - start - 1)) / 2;
  }
  if (pairRows > maxRows) {
    const detail = `Pairing needs ${grouped(pairRows)} rows, and max_rows is ${grouped(maxRows)}. Use a smaller --window.`;
    throw overLimit('max_rows', detail, pairRows - maxRows);
  }
  const read = (batches: readonly Collected[]) => {
    const pairs = concatenate(batches, 'pair');
    const [a, b] = [pairs.map((pair) => Math.floor(pair / distinct)), pairs.map((pair) => pair % distinct)];
    return { a, b, support: concatenate(batches, 'support'), weight: concatenate(batches, 'weight') };
  };
  return { plans: pairPlans(pairable(ids, touches, baskets, minSupport), minSupport), pairRows, touches, read };
}

export async function collectAll(plans: Iterable<LazyDataFrame>, signal: AbortSignal): Promise<Collected[]> {
  const batches: Collected[] = [];
  for (const plan of plans) {
    signal.throwIfAborted();
    batches.push(await collect(plan));
  }
  return batches;
}
