import type { Frame } from '../../../src/sdk/index.js';
import type { ALL_ITEMS, ALL_PEOPLE } from './contract.js';

/** Gives each row of `items` a number for its person: the same for all who share a key, directly or through others. */
export function joinPeople(people: Frame<typeof ALL_PEOPLE>, items: Frame<typeof ALL_ITEMS>) {
  const ids = new Map<string, number>();
  const parents: number[] = [];
  function idOf(repository: unknown, person: unknown): number {
    const name = `${repository}\0${person}`;
    if (!ids.has(name)) ids.set(name, parents.push(parents.length) - 1);
    return ids.get(name)!;
  }
  function rootOf(id: number): number {
    let at = id;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]!]!;
      at = parents[at]!;
    }
    return at;
  }

  const firstWith = new Map<number, number>();
  const joined: number[] = [];
  for (const [row, key] of people.columns.key.values.entries()) {
    const id = idOf(people.cell('repository', row), people.cell('person', row));
    if (firstWith.has(key)) {
      parents[rootOf(id)] = rootOf(firstWith.get(key)!);
      joined.push(id);
    } else firstWith.set(key, id);
  }

  // An item's rows follow each other, so most rows need no look-up.
  const { repository, person } = items.columns;
  const personAt = new Uint32Array(items.length);
  for (const [row, name] of person.values.entries()) {
    if (Number.isNaN(name)) continue;
    const isSame = name === person.values[row - 1] && repository.values[row] === repository.values[row - 1];
    personAt[row] = isSame
      ? personAt[row - 1]!
      : rootOf(idOf(items.cell('repository', row), items.cell('person', row)));
  }
  return { personAt, shared: new Set(joined.map(rootOf)).size };
}
