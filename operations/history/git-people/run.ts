import { omission, type Run } from '../../../src/sdk/index.js';
import { missingBlobs } from '../../git/index.js';
import { ageInDays } from '../dates.js';
import { readDatedCommits } from '../log/dated.js';
import { type Alias, groupedBy } from '../people/alias.js';
import { caseless, contactText, shownName } from '../people/contact.js';
import { type Identity, joinAliases } from '../people/join.js';
import { mailmapLines } from '../people/mailmap.js';
import { botTest, statedAliases, writerFinder } from '../people/stated.js';
import type contract from './contract.js';

/** A bot joins nobody. It goes by its name, unless the `.mailmap` or the config gives it another. */
function botIdentity(alias: Alias): Identity {
  const person = alias.stated?.person ?? shownName(alias.mapped);
  return { ...alias, person, rule: alias.stated?.by ?? 'main', isShared: false };
}

function countEach(lists: readonly (readonly string[])[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const list of lists) for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export const run: Run<typeof contract> = async ({ inputs, limits, workers, providers: { git } }) => {
  const { source, blobs, settings } = inputs;
  const list = await git.history(source, 'commits');
  const { commits, now } = await readDatedCommits(git, source, list, { limits, workers });
  const writers = commits.map(writerFinder(settings));
  const uses = countEach(writers);
  const mailmap = await git.mailmap(source, [...uses.keys()]);

  const isBot = botTest(settings);
  const aliases = statedAliases(uses, mailmap, settings);
  const bots = aliases.filter(({ written }) => isBot(contactText(written))).map(botIdentity);
  const humans = joinAliases(aliases.filter(({ written }) => !isBot(contactText(written))));

  const latest = new Map<string, number>();
  for (const [index, { written }] of commits.entries())
    for (const contact of writers[index]!) latest.set(contact, Math.max(latest.get(contact) ?? 0, written));
  const idleOf = ({ written }: Alias) => ageInDays(latest.get(contactText(written))!, now);
  const rowOf = (it: Identity, bot: boolean) => ({
    person: it.person,
    ...it.written,
    rule: it.rule,
    proper_name: it.mapped.name,
    proper_email: it.mapped.email,
    bot,
    idle: idleOf(it),
  });

  const personOf = new Map(humans.map(({ written, person }) => [contactText(written), person]));
  const commitsOf = countEach(writers.map((contacts) => contacts.flatMap((contact) => personOf.get(contact) ?? [])));
  const people = Array.from(
    groupedBy(humans, ({ person }) => [person]),
    ([person, own]) => ({
      person,
      commits: commitsOf.get(person)!,
      identities: own.length,
      idle: Math.min(...own.map(idleOf)),
    }),
  );
  const unread = list.commits.length - commits.length;
  return {
    outputs: {
      identities: [...humans.map((it) => rowOf(it, false)), ...bots.map((it) => rowOf(it, true))],
      people,
      mailmap: mailmapLines(humans, bots),
      receipt: {
        commits: commits.length,
        joined_people: people.filter(({ identities }) => identities > 1).length,
        bots: new Set(bots.map(({ person }) => person)).size,
        shared_addresses: new Set(humans.filter((it) => it.isShared).map(({ mapped }) => caseless(mapped.email))).size,
      },
    },
    omissions: [
      ...missingBlobs(blobs, 'Mailmap files that were not read', mailmap ? 0 : 1),
      ...(unread > 0 ? [omission('row_limit', 'Older commits whose authors were not read', { count: unread })] : []),
    ],
  };
};
