// The tickets that a commit's message names.
import { AditError, compileExpression } from '../../src/sdk/index.js';

export const TICKET_PATTERN = {
  type: 'text',
  optional: true,
  doc: 'An RE2 expression for a ticket id. Default: such as ABC-12 or #12.',
} as const;

/** Standards, licences, advisories and products are numbered as tickets are. */
const NO_PROJECTS = `UTF WTF UCS ASCII LATIN WINDOWS SHA SHA2 SHA3 CRC AES RSA HMAC FIPS PKCS TLS SSL HTTP
  ISO IEC IEEE ANSI ECMA POSIX RFC BCP PEP JEP JSR PSR CVE CWE GHSA OSVDB GPL LGPL AGPL MPL EPL BSD CC0
  UTC GMT X86 GCC RHEL COVID GPT`.split(/\s+/);
/** Also a code page, the end of `[A-Z0-9]`, and lines such as `L10-20`. */
const LOOKALIKE = String.raw`(?:${NO_PROJECTS.join('|')}|Z0|L\d+)-|CP-125\d\b`;
/** With more numbers after it, it is a version, a date or a UUID, as in `APACHE-2.0` or `RUSTSEC-2024-0001`. */
const GOES_ON = String.raw`[^\W_]|[.-]\d+\b|-[\dA-F]{4}\b`;
const KEYED = String.raw`\b(?!${LOOKALIKE})[A-Z][A-Z0-9]{1,15}-\d{1,9}(?!${GOES_ON})`;
/** Not the number of the pull request itself. */
const NUMBERED = String.raw`(?<![\w&]|pull request )#\d{1,9}\b(?<!\(#\d{1,9}(?=\)))`;
const NAME = String.raw`[\w.-]{1,100}`;
/** `owner/repository#12`, or the same issue by its link. */
const QUALIFIED = String.raw`(?<![\w./-])(${NAME}/${NAME})#(\d{1,9})\b|//github\.com/(${NAME}/${NAME})/(?:issues|pull)/(\d{1,9})\b`;

const ANY_TICKET = new RegExp(`${KEYED}|${NUMBERED}`);
const SHARED_TICKETS = new RegExp(`${KEYED}|${QUALIFIED}`, 'g');
/** Every repository has a twelfth issue. */
const LOCAL = /^\W*(#|GH-|PR-|MR-|ISSUE-)\d+\W*$/i;

export function checkTicket({ group_by, ticket }: { group_by: string; ticket?: string }): void {
  if (group_by !== 'ticket' && ticket !== undefined)
    throw new AditError('--ticket is given, and commits are not grouped by ticket', 'Add --group-by ticket.');
}

/** Each match of a user's expression. Its first group is the id, if it has one. */
async function matcherOf(ticket: string) {
  const pattern = await compileExpression('--ticket', ticket, true);
  return function* (message: string) {
    const matcher = pattern.matcher(message);
    while (matcher.find())
      yield { written: matcher.group(0)!, id: matcher.group(Math.min(1, matcher.groupCount()))?.toUpperCase() };
  };
}

export async function firstTicketFinder(ticket: string | undefined): Promise<(message: string) => string | undefined> {
  if (ticket === undefined) return (message) => ANY_TICKET.exec(message)?.[0];
  const matchesIn = await matcherOf(ticket);
  return (message) => matchesIn(message).next().value?.id || undefined;
}

function* usualMatches(message: string) {
  for (const [written, ...parts] of message.matchAll(SHARED_TICKETS)) {
    const [repository, number] = parts.filter(Boolean);
    yield { written, id: repository ? `${repository.toLowerCase()}#${number}` : written };
  }
}

/** Finds the tickets that mean the same in every repository. */
export async function sharedTicketFinder(ticket: string | undefined): Promise<(message: string) => string[]> {
  const matchesIn = ticket === undefined ? usualMatches : await matcherOf(ticket);
  return (message) => [
    ...new Set([...matchesIn(message)].flatMap(({ written, id }) => (id && !LOCAL.test(written) ? id : []))),
  ];
}
