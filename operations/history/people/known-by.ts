// How a person is known in another repository, where this one's `.mailmap` and history say nothing.
import { digestJson, type Frame } from '../../../src/sdk/index.js';
import type { IDENTITIES } from '../authors.js';
import { addressKey, isTeamAddress } from './addresses.js';
import { groupedBy } from './alias.js';
import { readName } from './names.js';

const KEY_DIGITS = 20;

const digestOf = (text: string) => digestJson(text).slice(-KEY_DIGITS);

/** Some commits have an address for a name. */
export const withoutAddress = (person: string) =>
  person.includes('@') ? `Unnamed ${digestOf(person).slice(-8)}` : person;

function marksOf(names: readonly string[], emails: readonly string[]): string[] {
  const spellings = names.map(readName).flatMap(({ kind, spellings }) => (kind === 'full' ? spellings : []));
  const addresses = emails.flatMap((email) => addressKey(email) ?? []).filter((it) => !isTeamAddress(it));
  return [...spellings.map((it) => `name ${it}`), ...addresses.map((it) => `address ${it}`)];
}

/** A digest of each full name and each address that is one person's alone. Bots have none. */
export function keysOfPeople(identities: Frame<typeof IDENTITIES>): { person: string; key: string }[] {
  const humans = identities.rows().filter(({ bot }) => !bot);
  // A stray identity has the address of someone else.
  const users = groupedBy(humans, (it) =>
    marksOf([it.name, it.proper_name], it.rule === 'stray' ? [] : [it.email, it.proper_email]),
  );
  return [...users].flatMap(([mark, [first, ...more]]) =>
    more.every(({ person }) => person === first!.person) ? { person: first!.person, key: digestOf(mark) } : [],
  );
}
