import { AditError, append, type Frame, nearMatch, sortedUnique } from '../../../src/sdk/index.js';
import type { IDENTITIES } from '../authors.js';
import { caseless, contactText } from '../people/contact.js';

const MOST_OFFERED = 5;

const quoted = (names: readonly string[]) =>
  names
    .slice(0, MOST_OFFERED)
    .map((name) => `"${name}"`)
    .join(' or ');

/** The people who go by each name, address or `Name <email>`. */
function peopleByName(identities: Frame<typeof IDENTITIES>): Map<string, string[]> {
  const people = new Map<string, string[]>();
  for (const it of identities.rows()) {
    const proper = { name: it.proper_name, email: it.proper_email };
    // The address of a stray commit is someone else's.
    const addresses = it.rule === 'stray' ? [] : [it.email, proper.email];
    for (const name of [it.name, proper.name, ...addresses, contactText(it), contactText(proper)])
      if (name !== '') append(people, caseless(name), it.person);
  }
  return people;
}

/** Which of the `authors`, who are people or teams, a user means. */
export function authorNamed(typed: string, authors: readonly string[], identities: Frame<typeof IDENTITIES>): string {
  if (authors.includes(typed)) return typed;
  const [name, people] = [caseless(typed), peopleByName(identities)];
  const shown = authors.filter((author) => caseless(author) === name);
  const found = sortedUnique(shown.length > 0 ? shown : (people.get(name) ?? []));
  if (found.length > 1) throw new AditError(`--without: several people go by "${typed}"`, `Name ${quoted(found)}.`);
  const [person] = found;
  if (person !== undefined && authors.includes(person)) return person;
  if (person !== undefined)
    throw new AditError(`--without: ${person} counts as part of a team`, 'Name the team, or leave out --teams.');

  const near = nearMatch(name, [...authors, ...people.keys()]);
  const alike = near
    ? (people.get(near) ?? [near])
    : authors.filter((it) => name !== '' && caseless(it).includes(name));
  throw new AditError(
    `--without: no author goes by "${typed}"`,
    alike.length > 0 ? `Did you mean ${quoted(sortedUnique(alike))}?` : '`adit people --select people` lists them.',
  );
}
