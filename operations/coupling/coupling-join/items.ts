import type { Frame } from '../../../src/sdk/index.js';
import { BULK_FILES } from '../../history/index.js';
import type { ALL_ITEMS } from './contract.js';

/** Work in more is a sweep through the organisation, and ties none of them to another. */
const MOST_REPOSITORIES = 10;

/** The rows of each value, in their order, with the values ascending. It is a counting sort, since rows are many. */
function* rowsByValue(rows: Uint32Array, values: ArrayLike<number>, size: number): Generator<Uint32Array> {
  const starts = new Uint32Array(size + 1);
  for (const row of rows) starts[values[row]! + 1]!++;
  for (let value = 0; value < size; value++) starts[value + 1]! += starts[value]!;
  const [sorted, next] = [new Uint32Array(rows.length), starts.slice()];
  for (const row of rows) sorted[next[values[row]!]!++] = row;
  for (let value = 0; value < size; value++)
    if (starts[value]! < starts[value + 1]!) yield sorted.subarray(starts[value], starts[value + 1]);
}

/** The rows of each ticket, or of each day of one person, in the order of their repositories. */
function* rowsOfItems({ columns, length }: Frame<typeof ALL_ITEMS>, personAt: Uint32Array): Generator<Uint32Array> {
  const people = personAt.reduce((most, person) => Math.max(most, person + 1), 0);
  const byPerson = new Uint32Array(length);
  let filled = 0;
  for (const rows of rowsByValue(
    byPerson.map((_, row) => row),
    personAt,
    people,
  )) {
    byPerson.set(rows, filled);
    filled += rows.length;
  }
  for (const rows of rowsByValue(byPerson, columns.item.values, columns.item.dictionary!.length)) {
    for (let start = 0, end = 1; end <= rows.length; end++) {
      if (end < rows.length && personAt[rows[end]!] === personAt[rows[start]!]) continue;
      yield rows.subarray(start, end);
      start = end;
    }
  }
}

/** A fork has the commits of its origin. They count for the first repository that has them, and tie it to no other. */
function withoutCopies(rows: Uint32Array, { columns: { repository, commit } }: Frame<typeof ALL_ITEMS>): Uint32Array {
  if (repository.values[rows[0]!] === repository.values[rows.at(-1)!]) return rows;
  const homes = new Map<number, number>();
  return rows.filter((row) => {
    if (!homes.has(commit.values[row]!)) homes.set(commit.values[row]!, repository.values[row]!);
    return homes.get(commit.values[row]!) === repository.values[row];
  });
}

/** Sets aside the items that are too wide to mean anything. Of the rest, only the shared ones can make a pair. */
export function sortItems(frame: Frame<typeof ALL_ITEMS>, personAt: Uint32Array, byRepository: boolean) {
  const { repository, files } = frame.columns;
  const counts = { items_counted: 0, items_of_many_files: 0, items_of_many_repositories: 0, items_copied: 0 };
  const isCounted = new Uint8Array(frame.length);
  const shared: Uint32Array[] = [];
  for (const written of rowsOfItems(frame, personAt)) {
    const rows = withoutCopies(written, frame);
    if (rows.length < written.length) counts.items_copied++;
    const firsts = rows.filter((row, at) => repository.values[row] !== repository.values[rows[at - 1]!]);
    const width = Math.max(
      rows.length,
      firsts.reduce((sum, row) => sum + files.values[row]!, 0),
    );
    if (firsts.length > MOST_REPOSITORIES) counts.items_of_many_repositories++;
    else if (!byRepository && width > BULK_FILES) counts.items_of_many_files++;
    else {
      const kept = byRepository ? firsts : rows;
      counts.items_counted++;
      for (const row of kept) isCounted[row] = 1;
      if (firsts.length > 1) shared.push(kept);
    }
  }
  return { counts, isCounted, shared };
}
