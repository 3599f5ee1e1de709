// What the `.mailmap` and the config say of who is who.
import { AditError, memoize } from '../../../src/sdk/index.js';
import type { MappedContacts } from '../../git/index.js';
import type { Settings } from '../roles.js';
import type { Alias } from './alias.js';
import { isBot, type Signed, writersOf } from './bots.js';
import { type Contact, caseless, contactText, parseContact, shownName } from './contact.js';

/** The person of each name, address or `Name <email>` that the config lists. */
function configuredPeople({ people = {} }: Settings): Map<string, string> {
  const personOf = new Map<string, string>();
  for (const [typed, members] of Object.entries(people)) {
    const person = typed.trim().normalize();
    if (!/^[^<>\n]+$/.test(person))
      throw new AditError(
        `people: "${typed}" is no name`,
        'Write "Ann Lee: [ann@example.com]", with the address in the list.',
      );
    for (const member of members) {
      const contact = parseContact(member);
      const key = caseless(contact.email ? (contact.name ? contactText(contact) : contact.email) : member);
      const other = personOf.get(key) ?? person;
      if (other !== person)
        throw new AditError(
          `people: "${member}" is listed for both "${other}" and "${person}"`,
          'In .adit/config.yaml, tell them apart as "Name <email>".',
        );
      personOf.set(key, person);
    }
  }
  return personOf;
}

/** Takes the commits of each contact, and what the `.mailmap` makes of those contacts, in the same order. */
export function statedAliases(
  commits: ReadonlyMap<string, number>,
  mailmap: MappedContacts | undefined,
  settings: Settings,
): Alias[] {
  const keyOf = ({ name, email }: Contact) => `${name}<${caseless(email)}`;
  const proper = new Set(mailmap?.proper.map((contact) => keyOf(parseContact(contact))));
  const configured = configuredPeople(settings);
  return Array.from(commits, ([text, count], index): Alias => {
    const written = parseContact(text);
    const mapped = parseContact(mailmap?.mapped[index] ?? text);
    const surestFirst = [
      contactText(written),
      contactText(mapped),
      written.email,
      mapped.email,
      written.name,
      mapped.name,
    ];
    const person = surestFirst.map((key) => configured.get(caseless(key))).find(Boolean);
    const alias = { written, mapped, commits: count };
    if (person) return { ...alias, stated: { person, by: 'config' } };
    const isNamed = mapped.name !== written.name || proper.has(keyOf(mapped));
    return isNamed ? { ...alias, stated: { person: shownName(mapped), by: 'mailmap' } } : alias;
  });
}

/** Whether the config lists a `Name <email>` among the authors that have a role. */
function isListedAs(role: 'bot' | 'ordinary', { commits }: Settings, contact: string): boolean {
  return commits?.[role]?.authors?.some((part) => contact.toLowerCase().includes(part.toLowerCase())) ?? false;
}

export function botTest(settings: Settings): (contact: string) => boolean {
  return memoize(
    (contact) => !isListedAs('ordinary', settings, contact) && (isListedAs('bot', settings, contact) || isBot(contact)),
  );
}

/** Finds who wrote a commit, each as `Name <email>` with its spaces evened out. What the config calls a bot's stays one. */
export function writerFinder(settings: Settings): (commit: Signed) => string[] {
  const isProgram = botTest(settings);
  const evenedOut = memoize((written: string) => contactText(parseContact(written)));
  return (commit) => {
    const writers = isListedAs('bot', settings, commit.author) ? [commit.author] : writersOf(commit, isProgram);
    return writers.map(evenedOut);
  };
}
