import type { Frame } from '../../../src/sdk/index.js';
import type { GitProvider, GitSource } from '../../git/index.js';
import type { IDENTITIES } from '../authors.js';
import type { Settings } from '../roles.js';
import { contactText, parseContact } from './contact.js';
import { joinAliases } from './join.js';
import { botTest, statedAliases, writerFinder } from './stated.js';

interface History {
  readonly source: GitSource;
  readonly identities: Frame<typeof IDENTITIES>;
  readonly settings: Settings;
}

/** Joins the history's aliases again with some new ones among them. Gives all that belong with one of those. */
async function aliasesJoinedTo(strangers: readonly string[], { source, settings }: History, git: GitProvider) {
  const { commits } = await git.history(source, 'commits');
  const writers = (await git.facts(source, commits, commits.length)).flatMap(writerFinder(settings));
  const isBot = botTest(settings);
  const uses = new Map<string, number>();
  for (const contact of [...writers, ...strangers])
    if (!isBot(contact)) uses.set(contact, (uses.get(contact) ?? 0) + 1);
  const joined = joinAliases(statedAliases(uses, await git.mailmap(source, [...uses.keys()]), settings));
  const people = new Set(joined.flatMap((it) => (strangers.includes(contactText(it.written)) ? it.person : [])));
  return joined.flatMap(({ person, written }) => (people.has(person) ? contactText(written) : []));
}

/** The people of a history who go by any of these `Name <email>`, even by one that no commit has yet. */
export async function peopleBehind(written: readonly string[], history: History, git: GitProvider) {
  const personOf = new Map(history.identities.rows().map((it) => [contactText(it), it.person]));
  const contacts = written.map((it) => contactText(parseContact(it)));
  const strangers = contacts.filter((contact) => !personOf.has(contact));
  const joined = strangers.length > 0 ? await aliasesJoinedTo(strangers, history, git) : [];
  return new Set([...contacts, ...joined].flatMap((contact) => personOf.get(contact) ?? []));
}
