// The items that each commit is part of.
import type { Run } from '../../../src/sdk/index.js';
import { authorFinder, dayOf, sharedTicketFinder, withoutAddress } from '../../history/index.js';
import type { COMMIT_COUNTS } from '../work-items.js';
import type contract from './contract.js';

export type Call = Parameters<Run<typeof contract>>[0];

/** The tickets or the day of one commit, and the commit that says so. */
export interface Claim {
  readonly items: readonly string[];
  readonly person: string | null;
  readonly commit: string;
}

/** A commit and the change that it is part of, each by its position. */
interface Member {
  readonly member: number;
  readonly position: number;
}

/** For a commit that is in no item, it gives the count that takes it. */
type ClaimFinder = (commit: Member) => Claim | keyof typeof COMMIT_COUNTS;

const MOST_TICKETS = 5;

/** A commit that names no ticket has those of its branch's merge. */
export async function ticketClaims(
  { inputs, parameters, providers }: Call,
  wanted: readonly Member[],
): Promise<ClaimFinder> {
  const idsOf = ({ member, position }: Member) =>
    [inputs.commits.cell('commit', member), inputs.changes.cell('commit', position)] as string[];
  const ticketsIn = await sharedTicketFinder(parameters.ticket);
  const links = Array.from(new Set(wanted.toReversed().flatMap(idsOf)), (commit) => ({ commit, parent: null }));
  const written = await providers.git.authorship(inputs.source, links, links.length);
  const tickets = new Map(written.map(({ message }, at) => [links[at]!.commit, ticketsIn(message)]));
  return (member) => {
    const commit = idsOf(member).find((id) => tickets.get(id)!.length > 0);
    if (commit === undefined) return 'commits_without_ticket';
    const items = tickets.get(commit)!;
    return items.length > MOST_TICKETS ? 'commits_of_many_tickets' : { items, person: null, commit };
  };
}

/** A bot is nobody, even with --all-roles: it updates every repository on one day. */
export function dayClaims({ inputs }: Call): ClaimFinder {
  const authorsAt = authorFinder(inputs);
  const humans = new Set(inputs.identities.rows().flatMap(({ person, bot }) => (bot ? [] : person)));
  return ({ member }) => {
    const { author, time, commit } = authorsAt(member)[0]!;
    return humans.has(author) ? { items: [dayOf(time)], person: withoutAddress(author), commit } : 'routine_commits';
  };
}
