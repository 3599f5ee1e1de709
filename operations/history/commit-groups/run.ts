import { Frame, mapStrings, type Run } from '../../../src/sdk/index.js';
import { personFinder } from '../authors.js';
import { dayOf } from '../dates.js';
import { checkTicket, firstTicketFinder } from '../tickets.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = async ({
  inputs: { source, identities, commits },
  parameters,
  providers: { git },
}) => {
  const { group_by, ticket } = parameters;
  checkTicket(parameters);
  const personOf = personFinder(identities);
  const author = mapStrings(commits.columns.author, (contact) => personOf(contact).author);
  const named = new Frame(commits.type, { ...commits.columns, author });
  if (group_by === 'commit') return { outputs: { groups: [], commits: named } };
  const newestFirst = named.rows().reverse();
  const links = newestFirst.map(({ commit }) => ({ commit, parent: null }));
  const ticketIn = await firstTicketFinder(ticket);
  // A merged branch has its merge's message and time, and the author of its first commit.
  const groups = (await git.authorship(source, links, links.length)).flatMap(({ time, message }, index) => {
    const group = group_by === 'ticket' ? ticketIn(message) : `${dayOf(time)} ${newestFirst[index]!.author}`;
    return group === undefined ? [] : [{ position: commits.length - 1 - index, group }];
  });
  return { outputs: { groups, commits: named } };
};
