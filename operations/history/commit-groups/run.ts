import { AditError, compileExpression, Frame, mapStrings, type Run } from '../../../src/sdk/index.js';
import { personFinder } from '../authors.js';
import { dayOf } from '../dates.js';
import type contract from './contract.js';

/** Not the names of standards, nor the number of the pull request itself. */
const TICKET =
  /\b(?!(?:UTF|SHA|ISO|RFC|CVE|CWE|PEP|TLS|AES|GPL)-)[A-Z][A-Z0-9]{1,15}-\d{1,9}\b|(?<![\w&]|pull request )#\d{1,9}\b(?<!\(#\d{1,9}(?=\)))/;

async function ticketFinder(ticket: string | undefined): Promise<(message: string) => string | undefined> {
  if (ticket === undefined) return (message) => TICKET.exec(message)?.[0];
  const pattern = await compileExpression('--ticket', ticket, true);
  return (message) => {
    const matcher = pattern.matcher(message);
    return (matcher.find() && matcher.group(Math.min(1, matcher.groupCount()))?.toUpperCase()) || undefined;
  };
}

export const run: Run<typeof contract> = async ({
  inputs: { source, identities, commits },
  parameters,
  providers: { git },
}) => {
  const { group_by, ticket } = parameters;
  if (group_by !== 'ticket' && ticket !== undefined)
    throw new AditError('--ticket is given, and commits are not grouped by ticket', 'Add --group-by ticket.');
  const personOf = personFinder(identities);
  const author = mapStrings(commits.columns.author, (contact) => personOf(contact).author);
  const named = new Frame(commits.type, { ...commits.columns, author });
  if (group_by === 'commit') return { outputs: { groups: [], commits: named } };
  const newestFirst = named.rows().reverse();
  const links = newestFirst.map(({ commit }) => ({ commit, parent: null }));
  const ticketIn = await ticketFinder(ticket);
  // A merged branch has its merge's message and time, and the author of its first commit.
  const groups = (await git.authorship(source, links, links.length)).flatMap(({ time, message }, index) => {
    const group = group_by === 'ticket' ? ticketIn(message) : `${dayOf(time)} ${newestFirst[index]!.author}`;
    return group === undefined ? [] : [{ position: commits.length - 1 - index, group }];
  });
  return { outputs: { groups, commits: named } };
};
