import { AditError, type Frame, globMatcher } from '../../../src/sdk/index.js';
import type { IDENTITIES } from '../authors.js';
import { groupedBy } from '../people/alias.js';
import { caseless } from '../people/contact.js';
import type { Settings } from '../roles.js';

export type TeamFinder = (person: string, email: string) => string;

/** Goes by the address of the commit, or else by any name or address of the person. Someone in no team keeps their name. */
export function teamFinder({ teams = {} }: Settings, identities: Frame<typeof IDENTITIES>): TeamFinder {
  const matchers = Object.keys(teams)
    .sort()
    .map((team) => {
      const members = teams[team]!.map((member) => caseless(/<(.+)>/.exec(member)?.[1] ?? member));
      const matches = globMatcher(members.filter((member) => member.includes('*')));
      return { team, has: (it: string) => members.includes(it) || matches(it) };
    });
  if (matchers.length === 0)
    throw new AditError(
      '--teams needs teams, and the config has none',
      'Add "teams: { NAME: [AUTHOR or EMAIL] }" to .adit/config.yaml.',
    );
  const teamWith = (texts: readonly string[]) => matchers.find(({ has }) => texts.map(caseless).some(has))?.team;
  const ofPerson = groupedBy(identities.rows(), ({ person }) => [person]);
  // The address of a stray commit is someone else's.
  const allOf = (person: string) =>
    (ofPerson.get(person) ?? []).flatMap((it) =>
      it.rule === 'stray' ? [] : [it.name, it.proper_name, it.email, it.proper_email],
    );
  const known = new Map<string, string>();
  return (person, email) => {
    const key = `${person}\n${email}`;
    if (!known.has(key)) {
      const all = allOf(person);
      known.set(key, teamWith(all.includes(email) ? [person, email] : [person]) ?? teamWith(all) ?? person);
    }
    return known.get(key)!;
  };
}
