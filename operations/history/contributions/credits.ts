import {
  AditError,
  type Column,
  type Frame,
  gather,
  numberColumn,
  remap,
  stringColumn,
} from '../../../src/sdk/index.js';
import type { AUTHORS, IDENTITIES } from '../authors.js';
import { groupedBy } from '../people/alias.js';
import { caseless } from '../people/contact.js';
import type { COMMITS } from '../relations.js';
import type { TeamFinder } from './teams.js';

/** For each row of `commits`: who wrote it first, who is credited, when, and whether its message matched. */
export function creditsOf(
  commits: Frame<typeof COMMITS>,
  authors: Frame<typeof AUTHORS>,
  teamOf: TeamFinder | undefined,
) {
  const { commit, place } = authors.columns;
  const firstRowOf = new Map<string, number>();
  for (const [row, id] of commit.values.entries())
    if (place.values[row] === 0) firstRowOf.set(commit.dictionary![id]!, row);
  const rows = remap(
    commits.columns.commit.values,
    commits.columns.commit.dictionary!.map((id) => {
      if (firstRowOf.has(id)) return firstRowOf.get(id)!;
      throw new AditError(`the commit ${id} has no author`, 'Give git-authors the same window and limits.');
    }),
  );
  const credited: Column = teamOf
    ? stringColumn(authors.rows().map(({ author, email }) => teamOf(author, email)))
    : authors.columns.author;
  // Ids in the dictionary of `author`. Two members of one team are one author.
  const everyone = Array.from(rows, (first) => {
    let end = first + 1;
    while (place.values[end]! > 0) end++;
    return end === first + 1 ? [credited.values[first]!] : [...new Set(credited.values.subarray(first, end))];
  });
  const othersOf = (ids: number[]) =>
    ids
      .slice(1)
      .map((id) => credited.dictionary![id])
      .join('; ') || null;
  return {
    everyone,
    commitsInWindow: firstRowOf.size,
    columns: {
      person: gather(authors.columns.author, rows),
      author: gather(credited, rows),
      coauthors: stringColumn(everyone.map(othersOf)),
      time: gather(authors.columns.time, rows),
      matched: gather(authors.columns.matched, rows),
    },
  };
}

/** A row for each author of each change, with an even share of its lines. The shares add up to the whole. */
export function shareLines(
  changes: Record<'position' | 'unit' | 'added' | 'deleted', readonly number[]>,
  everyone: readonly (readonly number[])[],
) {
  const rows: number[] = [];
  const [place, author, added, deleted]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const [row, position] of changes.position.entries()) {
    const ids = everyone[position]!;
    for (const [at, id] of ids.entries()) {
      const share = (lines: number) => Math.floor(lines / ids.length) + Number(at < lines % ids.length);
      rows.push(row);
      place.push(at);
      author.push(id);
      added.push(share(changes.added[row]!));
      deleted.push(share(changes.deleted[row]!));
    }
  }
  const counts = numberColumn(rows.map((row, at) => Number(place[at] === 0 && !Number.isNaN(changes.unit[row]))));
  return {
    rows,
    author,
    columns: { place: numberColumn(place), counts, added: numberColumn(added), deleted: numberColumn(deleted) },
  };
}

/** From all of the history, whatever was asked about. */
export function activityOf(identities: Frame<typeof IDENTITIES>, teamOf: TeamFinder | undefined) {
  const credited = groupedBy(identities.rows(), ({ person, proper_email }) => [
    teamOf?.(person, proper_email) ?? person,
  ]);
  return Array.from(credited, ([author, own]) => ({
    author,
    idle: own.reduce((least, it) => Math.min(least, it.idle), Infinity),
  }));
}

export function aliasedEmails(identities: Frame<typeof IDENTITIES>): number {
  const people = identities.rows().filter(({ bot, rule }) => !bot && rule !== 'stray');
  const users = groupedBy(people, ({ proper_email }) => [caseless(proper_email)]);
  return [...users.values()].filter((some) => some.some(({ person }) => person !== some[0]!.person)).length;
}
