// The lines of a `.mailmap` that states who is who, to git and to adit alike.
import { compareUtf8 } from '../../../src/sdk/index.js';
import { addressKey, forgeAccount } from './addresses.js';
import { groupedBy } from './alias.js';
import { caseless, contactText } from './contact.js';
import type { Identity } from './join.js';
import { mailboxOf, readName } from './names.js';

/** All that a rule could ever join an identity by. */
function traitsOf({ written: { name, email } }: Identity): (string | undefined)[] {
  const account = forgeAccount(email);
  const logins = account ? readName(account.login).spellings : [];
  return [
    ...new Set([
      ...readName(name).spellings,
      ...logins,
      mailboxOf(name),
      caseless(email),
      addressKey(email),
      account?.id,
    ]),
  ];
}

/**
 * Takes each person's main identity first. Someone with one identity needs no line, unless it has something in common
 * with another's: the counts that kept those two apart may differ once the other lines apply.
 */
export function mailmapLines(
  people: readonly Identity[],
  bots: readonly Identity[],
): { person: string; line: string }[] {
  const identities = [...people, ...bots];
  const renamedBots = bots
    .filter(({ rule }) => rule !== 'main')
    .sort((a, b) => compareUtf8(contactText(a.written), contactText(b.written)));
  const alike = new Set([...groupedBy(identities, traitsOf).values()].filter((same) => same.length > 1).flat());
  const atAddress = groupedBy(identities, ({ written }) => [caseless(written.email)]);
  return [...groupedBy([...people, ...renamedBots], ({ person }) => [person])].flatMap(([person, own]) => {
    const main = own[0]!;
    if (own.length === 1 && main.rule === 'main' && person === main.written.name && !alike.has(main)) return [];
    // Git passes over a line that has no proper address, or that starts with #.
    const email = main.mapped.email || 'unknown';
    const proper = `${person.startsWith('#') ? ' ' : ''}${person.replace(/[<>]/g, '')} <${email}>`;
    const lines = own.map(({ written }) => {
      const isTheirsAlone =
        addressKey(written.email) !== undefined &&
        atAddress.get(caseless(written.email))!.every((other) => other.person === person);
      if (!isTheirsAlone) return `${proper} ${contactText(written)}`;
      return written.email === email ? proper : `${proper} <${written.email}>`;
    });
    return [...new Set(lines)].map((line) => ({ person, line }));
  });
}
