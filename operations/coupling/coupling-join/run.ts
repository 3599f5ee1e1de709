import { type Frame, mapValues, overLimit, type RowOf, type Run } from '../../../src/sdk/index.js';
import { beatsChance, FEWEST_TO_TEST_CHANCE, strengthOf } from '../measures.js';
import { COMMIT_COUNTS, isByRepository } from '../work-items.js';
import type contract from './contract.js';
import type { ALL_ITEMS, PAIRS } from './contract.js';
import { sortItems } from './items.js';
import { countPairs, type Pair, unitsOf } from './pairs.js';
import { joinPeople } from './people.js';
import { rollUpTest } from './roll-up-chance.js';

/** Undefined if there are too few items to tell. */
function fileTest(items: number) {
  if (items < FEWEST_TO_TEST_CHANCE) return undefined;
  return ({ a, b, support }: Pair) => beatsChance(support, a.changes, b.changes, items);
}

/** Adds up the repositories' receipts. A field that is no number counts as one, unless it is false. */
function totalsOf(receipts: Frame) {
  const amountOf = (value: unknown) => (/^\d+$/.test(String(value)) ? Number(value) : Number(value !== 'false'));
  const sums = new Map<unknown, number>();
  for (const { field, value } of receipts.rows()) sums.set(field, (sums.get(field) ?? 0) + amountOf(value));
  return {
    ...(mapValues(COMMIT_COUNTS, (_, field) => sums.get(field) ?? 0) as Record<keyof typeof COMMIT_COUNTS, number>),
    windows_truncated: sums.get('window_truncated') ?? 0,
    by_ticket: Boolean(sums.get('by_ticket')),
    spanned: sums.has('spans_from'),
  };
}

const strength = ({ a, b, support }: Pair) => Math.round(1_000 * strengthOf(support, a, b));

function rowOf(pair: Pair, items: Frame<typeof ALL_ITEMS>, byRepository: boolean): RowOf<typeof PAIRS> {
  const { a, b, support, example } = pair;
  const [first, second] = [items.row(example[0]), items.row(example[1])];
  return {
    repository_a: first.repository,
    file_a: byRepository ? null : first.path,
    repository_b: second.repository,
    file_b: byRepository ? null : second.path,
    support,
    changes_a: a.changes,
    changes_b: b.changes,
    a_to_b_permille: Math.round((1_000 * support) / a.changes),
    b_to_a_permille: Math.round((1_000 * support) / b.changes),
    strength_permille: strength(pair),
    derived: true,
    example: first.person === null ? first.item : `${first.item} ${first.person}`,
    commit_a: first.commit,
    commit_b: second.commit,
  };
}

/** In the order of the output, so that a cut keeps its first rows. */
function bestFirst({ columns: { repository, path } }: Frame<typeof ALL_ITEMS>) {
  const byName = (a: number, b: number) =>
    repository.values[a]! - repository.values[b]! || path.values[a]! - path.values[b]!;
  return (x: Pair, y: Pair) =>
    strength(y) - strength(x) ||
    y.support - x.support ||
    byName(x.example[0], y.example[0]) ||
    byName(x.example[1], y.example[1]);
}

export const run: Run<typeof contract> = ({ inputs: { items, people, receipts }, parameters, limits }) => {
  const { min_support, top } = parameters;
  const by_repository = isByRepository(parameters.by);
  const { personAt, shared: people_shared } = joinPeople(people, items);
  const { counts, isCounted, shared } = sortItems(items, personAt, by_repository);
  const units = unitsOf(items, isCounted, by_repository, by_repository ? 1 : min_support);

  const rolled_up = !/^files?$/i.test(parameters.by);
  const unitsIn = (item: Uint32Array) => [...item].flatMap((row) => units.unitAt[row] ?? []);
  const isReal = rolled_up ? rollUpTest(units.units, shared.map(unitsIn)) : fileTest(counts.items_counted);
  const [most, order] = [top === 'all' ? Number.POSITIVE_INFINITY : top, bestFirst(items)];
  let best: Pair[] = [];
  let [pairs_found, chance_pairs] = [0, 0];
  for (const pair of countPairs(items, units, shared, min_support)) {
    if (isReal && !isReal(pair)) {
      chance_pairs++;
      continue;
    }
    pairs_found++;
    // Millions may be found, and only the top is kept.
    if (best.push(pair) > 2 * most) best = best.sort(order).slice(0, most);
    if (best.length > limits.max_rows) throw overLimit('max_rows', 'There are too many pairs. Give a lower --top.', 1);
  }
  const shown = best.sort(order).slice(0, most);
  return {
    outputs: {
      pairs: shown.map((pair) => rowOf(pair, items, by_repository)),
      receipt: {
        pairs_found,
        pairs_shown: shown.length,
        pairs_left_out: pairs_found - shown.length,
        rolled_up,
        ...counts,
        items_shared: shared.length,
        people_shared,
        chance_tested: isReal !== undefined,
        chance_pairs,
        ...totalsOf(receipts),
      },
    },
  };
};
