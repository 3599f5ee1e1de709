// Who is who. The answer rests on the aliases and their counts alone, never on the order of commits.
import { compareUtf8 } from '../../../src/sdk/index.js';
import { addressKey, forgeAccount } from './addresses.js';
import { type Alias, commitsOf, groupedBy, type ReadAlias } from './alias.js';
import { caseless, contactText, shownName } from './contact.js';
import { findShared, findStrays } from './doubts.js';
import { isDistinctive, mailboxOf, type NameKind, readName } from './names.js';

/** `main` is the alias that the others were joined to. */
export type Rule = 'main' | 'config' | 'mailmap' | 'address' | 'no-reply' | 'name' | 'login' | 'stray';

export interface Identity extends Alias {
  readonly person: string;
  readonly rule: Rule;
  /** Whether several people use its address. */
  readonly isShared: boolean;
}

const KINDS_BEST_FIRST: readonly NameKind[] = ['full', 'given', 'word', 'handle', 'placeholder'];

const mostUsedFirst = (a: ReadAlias, b: ReadAlias) =>
  b.commits - a.commits ||
  KINDS_BEST_FIRST.indexOf(a.name.kind) - KINDS_BEST_FIRST.indexOf(b.name.kind) ||
  compareUtf8(contactText(a.written), contactText(b.written));

/** Sets of aliases, which remember each join that made them. */
class Joins {
  readonly #sets: Map<ReadAlias, { members: ReadAlias[]; stated: string | undefined }>;
  readonly #links: Map<ReadAlias, [ReadAlias, Rule][]>;

  constructor(aliases: readonly ReadAlias[]) {
    this.#sets = new Map(aliases.map((alias) => [alias, { members: [alias], stated: alias.stated?.person }]));
    this.#links = new Map(aliases.map((alias) => [alias, []]));
  }

  /** Does nothing if the `.mailmap` or the config says that they are two people. */
  join(a: ReadAlias, b: ReadAlias, rule: Rule): void {
    const [first, second] = [this.#sets.get(a)!, this.#sets.get(b)!];
    if (first === second || (first.stated && second.stated && first.stated !== second.stated)) return;
    const [large, small] = first.members.length < second.members.length ? [second, first] : [first, second];
    large.stated ??= small.stated;
    for (const member of small.members) {
      large.members.push(member);
      this.#sets.set(member, large);
    }
    this.#links.get(a)!.push([b, rule]);
    this.#links.get(b)!.push([a, rule]);
  }

  sets(): ReadAlias[][] {
    return [...new Set(this.#sets.values())].map(({ members }) => members.toSorted(mostUsedFirst));
  }

  /** For each alias of a set, the rule of the last join on the way to it from `main`. */
  rulesFrom(main: ReadAlias): Map<ReadAlias, Rule> {
    const rules = new Map<ReadAlias, Rule>([[main, 'main']]);
    for (const alias of rules.keys())
      for (const [other, rule] of this.#links.get(alias)!) if (!rules.has(other)) rules.set(other, rule);
    return rules;
  }
}

function accountKeys({ mapped }: ReadAlias): string[] {
  const account = forgeAccount(mapped.email);
  if (!account) return [];
  return [`${account.forge} login ${account.login}`, ...(account.id ? [`${account.forge} id ${account.id}`] : [])];
}

/** Joins a forge's account to those who go by its login, unless that is a first name or a placeholder. */
function joinLogins(joins: Joins, aliases: readonly ReadAlias[]): void {
  const oneWord = aliases.filter(({ name }) => name.kind === 'handle' || name.kind === 'word');
  const goingBy = groupedBy(oneWord, ({ mapped }) => [caseless(mapped.name)]);
  for (const alias of aliases) {
    const login = forgeAccount(alias.mapped.email)?.login;
    if (login === undefined || readName(login).kind !== 'handle') continue;
    for (const other of goingBy.get(login) ?? []) joins.join(alias, other, 'login');
  }
}

/** An import from Subversion leaves an address for a name. Joins `annlee@example.com` to Ann Lee. */
function joinMailboxes(joins: Joins, aliases: readonly ReadAlias[]): void {
  const named = groupedBy(aliases, ({ name }) => (name.kind === 'full' ? name.spellings : []));
  for (const alias of aliases.filter(({ mapped }) => mapped.name.includes('@'))) {
    const [full] = named.get(mailboxOf(alias.mapped.name)) ?? [];
    if (full) joins.join(full, alias, 'login');
  }
}

/** Applies the rules, the surest first. */
function applyRules(aliases: readonly ReadAlias[]) {
  const joins = new Joins(aliases);
  const joinBy = (
    rule: Rule,
    some: readonly ReadAlias[],
    keysOf: (alias: ReadAlias) => readonly (string | undefined)[],
  ) => {
    for (const [first, ...rest] of groupedBy(some, keysOf).values())
      for (const other of rest) joins.join(first!, other, rule);
  };
  const strays = findStrays(aliases);
  const atHome = aliases.filter((alias) => !strays.has(alias));
  const shared = findShared(atHome);
  const personal = atHome.filter(({ address }) => address !== undefined && !shared.has(address));

  joinBy('mailmap', aliases, ({ stated }) => [stated?.person]);
  joinBy('name', aliases, ({ name, mapped }) => name.spellings.map((it) => `${it} <${caseless(mapped.email)}>`));
  for (const [stray, own] of strays) joins.join(own, stray, 'stray');
  joinBy('address', personal, ({ address, mapped }) => [forgeAccount(mapped.email) ? caseless(mapped.email) : address]);
  joinBy('no-reply', personal, accountKeys);
  joinBy(
    'name',
    aliases.filter(({ name }) => isDistinctive(name)),
    ({ name }) => name.spellings,
  );
  joinLogins(joins, atHome);
  joinMailboxes(joins, atHome);
  return { joins, shared };
}

/** The most used alias of the name that was stated, or else of the most used name that is a real one. */
function mainOf(members: readonly ReadAlias[]): ReadAlias {
  const stated = members.find((alias) => alias.stated);
  if (stated) return stated;
  const real = members.filter(({ name, mapped }) => name.kind !== 'placeholder' && !mapped.name.includes('@'));
  const names = [...groupedBy(real, ({ mapped }) => [shownName(mapped)]).values()];
  return names.sort((a, b) => commitsOf(b) - commitsOf(a))[0]?.[0] ?? members[0]!;
}

/** Names each person. Of several with one name, all but the first get a number, as in `Alex (2)`. */
function namePeople(sets: readonly ReadAlias[][]) {
  const people = sets.map((members) => ({ members, main: mainOf(members), commits: commitsOf(members) }));
  people.sort(
    (a, b) => Number(!a.main.stated) - Number(!b.main.stated) || b.commits - a.commits || mostUsedFirst(a.main, b.main),
  );
  const taken = new Set<string>();
  const lastNumber = new Map<string, number>();
  return people.map(({ members, main }) => {
    const name = main.stated?.person ?? shownName(main.mapped);
    let person = name;
    while (taken.has(person)) {
      lastNumber.set(name, (lastNumber.get(name) ?? 1) + 1);
      person = `${name} (${lastNumber.get(name)})`;
    }
    taken.add(person);
    return { person, members, main };
  });
}

/** Each alias with its person. A person's main alias comes first. */
export function joinAliases(given: readonly Alias[]): Identity[] {
  const aliases = given.map((alias) => ({
    ...alias,
    name: readName(alias.mapped.name),
    address: addressKey(alias.mapped.email),
  }));
  const { joins, shared } = applyRules(aliases.sort(mostUsedFirst));
  return namePeople(joins.sets()).flatMap(({ person, main }) =>
    Array.from(joins.rulesFrom(main), ([{ name, address, ...alias }, rule]) => ({
      ...alias,
      person,
      rule: alias.stated?.by ?? (contactText(alias.mapped) === contactText(alias.written) ? rule : 'mailmap'),
      isShared: shared.has(address!),
    })),
  );
}
