import { append, defineRecord, defineRelation, type Frame, type RowOf } from '../../src/sdk/index.js';
import { contactText, parseContact, shownName } from './people/contact.js';
import type { COMMITS } from './relations.js';

export const IDENTITIES = defineRelation({
  id: 'adit.history.identities',
  revision: 1,
  columns: {
    person: { type: 'text', doc: 'The name by which every command knows them. No two people have the same.' },
    name: { type: 'text', doc: 'As commits have it.' },
    email: { type: 'text' },
    rule: { type: 'text', doc: 'What made it theirs: main, config, mailmap, address, no-reply, name, login or stray.' },
    proper_name: { type: 'text', doc: 'As the .mailmap has it.' },
    proper_email: { type: 'text' },
    bot: { type: 'bool' },
    idle: { type: 'int', unit: 'days', doc: 'Since the last commit of this identity, as author or co-author.' },
  },
  key: ['person', 'name', 'email'],
});

export const AUTHORS = defineRelation({
  id: 'adit.history.authors',
  revision: 2,
  columns: {
    commit: { type: 'text' },
    place: { type: 'int', doc: '0 for its first author, and from 1 for its co-authors.' },
    author: { type: 'text', doc: 'The person.' },
    email: { type: 'text' },
    time: { type: 'int', unit: 'seconds since 1970', doc: "The author's, unless that cannot be right." },
    misdated: { type: 'bool', doc: "Whether the author's time was replaced." },
    matched: { type: 'bool', doc: 'Whether the message matches the pattern.' },
  },
  key: ['commit', 'place'],
});

export const CLOCK = defineRecord({
  id: 'adit.history.clock',
  revision: 1,
  fields: { time: { type: 'int', doc: 'When the basis was committed, in seconds since 1970. Ages count from this.' } },
});

/** Finds the person behind a `Name <email>`. One that is not listed keeps its name. */
export function personFinder(identities: Frame<typeof IDENTITIES>) {
  const known = new Map(
    identities.rows().map((it) => [contactText(it), { author: it.person, email: it.proper_email }]),
  );
  return (written: string) => {
    const listed = known.get(written);
    if (listed) return listed;
    const contact = parseContact(written);
    return known.get(contactText(contact)) ?? { author: shownName(contact), email: contact.email };
  };
}

/** Gives the authors of the commit at a position, the first one first. */
export function authorFinder({ commits, authors }: { commits: Frame<typeof COMMITS>; authors: Frame<typeof AUTHORS> }) {
  const byCommit = new Map<string, RowOf<typeof AUTHORS>[]>();
  for (const row of authors.rows()) append(byCommit, row.commit, row);
  return (position: number) => byCommit.get(commits.cell('commit', position) as string)!;
}
