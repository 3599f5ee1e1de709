import { AditError, compileExpression, type Run } from '../../../src/sdk/index.js';
import { identify } from '../authors.js';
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
  inputs: { source, blobs, commits },
  parameters,
  providers: { git },
}) => {
  const { group_by, ticket } = parameters;
  if (group_by !== 'ticket' && ticket !== undefined)
    throw new AditError('--ticket is given, and commits are not grouped by ticket', 'Add --group-by ticket.');
  if (group_by === 'commit') return { outputs: { groups: [] } };
  const newestFirst = commits.rows().reverse();
  const links = newestFirst.map(({ commit }) => ({ commit, parent: null }));
  // A merged branch has its merge's message and time, and the author of its first commit.
  const written = (await git.authorship(source, links, links.length)).map((it, index) =>
    newestFirst[index]!.parents > 1 ? { ...it, contact: newestFirst[index]!.author } : it,
  );
  const known =
    group_by === 'ticket'
      ? undefined
      : await identify(
          git,
          source,
          blobs,
          written.map(({ contact }) => contact),
        );
  const ticketIn = await ticketFinder(ticket);
  const groups = written.flatMap(({ contact, time, message }, index) => {
    const group = known ? `${dayOf(time)} ${known.people.get(contact)!.author}` : ticketIn(message);
    return group === undefined ? [] : [{ position: commits.length - 1 - index, group }];
  });
  return { outputs: { groups }, omissions: known?.omissions };
};
