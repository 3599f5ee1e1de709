import { type Frame, mapValues, overLimit, type RowOf, type Run } from '../../../src/sdk/index.js';
import { beatsChance, FEWEST_TO_TEST_CHANCE, strengthOf } from '../measures.js';
import { COMMIT_COUNTS, isByRepository } from '../work-items.js';
import type contract from './contract.js';
import type { ALL_ITEMS, PAIRS } from './contract.js';
import { sortItems } from './items.js';
import { countPairs, type Pair, type Unit, unitsOf } from './pairs.js';
import { joinPeople } from './people.js';

/**
 * Most work stays in one repository, so two share far less than independent files would. The question is rather whether
 * they share two standard deviations more than if the shared work fell on repositories by how busy they are.
 */
function repositoryTest(units: readonly Unit[], repositoryPairs: number) {
  const total = units.reduce((sum, { changes }) => sum + changes, 0);
  const ways = units.reduce((sum, { changes }) => sum + changes * (total - changes), 0) / 2;
  return ({ a, b, support }: Pair) => {
    const expected = (repositoryPairs * a.changes * b.changes) / ways;
    return support >= 0.9 * (a.changes + b.changes - support) || support - expected >= 2 * Math.sqrt(expected);
  };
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
  const { counts, isCounted, shared, ...spread } = sortItems(items, personAt, by_repository);
  const units = unitsOf(items, isCounted, by_repository, by_repository ? 1 : min_support);

  const chance_tested = (by_repository ? spread.repositoriesShared : counts.items_counted) >= FEWEST_TO_TEST_CHANCE;
  const isReal = by_repository
    ? repositoryTest(units.units, spread.repositoryPairs)
    : ({ a, b, support }: Pair) => beatsChance(support, a.changes, b.changes, counts.items_counted);
  const [most, order] = [top === 'all' ? Number.POSITIVE_INFINITY : top, bestFirst(items)];
  let best: Pair[] = [];
  let [pairs_found, chance_pairs] = [0, 0];
  for (const pair of countPairs(items, units, shared, min_support)) {
    if (chance_tested && !isReal(pair)) {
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
        by_repository,
        ...counts,
        items_shared: shared.length,
        people_shared,
        chance_tested,
        chance_pairs,
        ...totalsOf(receipts),
      },
    },
  };
};
