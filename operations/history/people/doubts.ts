// Where one address is no proof of one person.
import { forgeAccount, isTeamAddress } from './addresses.js';
import { commitsOf, groupedBy, type ReadAlias } from './alias.js';
import { areAlike, areRivals, isDistinctive, mailboxOf } from './names.js';

/** So many commits make a name more than a slip. */
const ESTABLISHED = 2;
/** An address with more names than this is shared, whatever they are. */
const MOST_NAMES = 12;

const nameKey = ({ name }: ReadAlias) => name.spellings[0]!;
const byName = (aliases: readonly ReadAlias[]) => groupedBy(aliases, (alias) => [nameKey(alias)]);
const hasName = ({ name }: ReadAlias) => name.kind !== 'placeholder';

/** As with `annlee`, `alee` or `ann` before the @, for Ann Lee. */
function namesItsAddress({ name: { words, spellings }, address = '' }: ReadAlias): boolean {
  return [...spellings, words[0], `${words[0]![0]}${words.at(-1)}`].includes(mailboxOf(address));
}

/** Whether `commits` under another's address are a slip, between two names with `own` and `owners` commits. */
function isSlip(commits: number, own: number, owners: number): boolean {
  const smaller = Math.min(own, owners);
  return commits <= 2 ? smaller >= commits * ESTABLISHED : smaller >= commits * 20;
}

/** Each alias that is one person's name under another's address, with that person's own alias. Takes the most used first. */
export function findStrays(aliases: readonly ReadAlias[]): Map<ReadAlias, ReadAlias> {
  const named = aliases.filter(hasName);
  const [ofName, atAddress] = [byName(named), groupedBy(named, ({ address }) => [address])];
  const strays = new Map<ReadAlias, ReadAlias>();
  for (const alias of named) {
    const here = atAddress.get(alias.address!) ?? [];
    const owner = here.find((other) => other !== alias);
    if (!owner || alias.stated || owner.commits < alias.commits || areAlike(owner.name, alias.name)) continue;
    // A forge signs with the account's own name, so a first name there is the owner's.
    if (namesItsAddress(alias) || (forgeAccount(alias.mapped.email) && !isDistinctive(alias.name))) continue;
    const elsewhere = ofName.get(nameKey(alias))!.filter(({ address }) => address !== alias.address);
    const [own, owners] = [commitsOf(elsewhere), commitsOf(ofName.get(nameKey(owner))!)];
    const isStray = areRivals(owner.name, alias.name) ? own >= alias.commits : isSlip(alias.commits, own, owners);
    if (isStray) strays.set(alias, elsewhere[0]!);
  }
  return strays;
}

function isShared(address: string, users: readonly ReadAlias[]): boolean {
  if (forgeAccount(users[0]!.mapped.email)) return false;
  const names = [...byName(users).values()].map((same) => ({ name: same[0]!.name, commits: commitsOf(same) }));
  if (names.length > MOST_NAMES) return true;
  if (isTeamAddress(address)) return names.some((a) => names.some((b) => !areAlike(a.name, b.name)));
  const rivalsOf = (a: (typeof names)[number]) => names.filter((b) => areRivals(a.name, b.name));
  return names.some((a) => {
    const rivals = rivalsOf(a);
    const hasTwoMore = rivals.some((b) => rivalsOf(b).some((c) => rivals.includes(c)));
    return hasTwoMore || (a.commits >= ESTABLISHED && rivals.some((b) => b.commits >= ESTABLISHED));
  });
}

/** The keys of the addresses that several people use. */
export function findShared(aliases: readonly ReadAlias[]): Set<string> {
  const users = [...groupedBy(aliases.filter(hasName), ({ address }) => [address])];
  return new Set(users.filter(([address, some]) => some.length > 1 && isShared(address, some)).map(([key]) => key));
}
