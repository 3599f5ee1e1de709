import type { Frame } from '../../../src/sdk/index.js';
import type { IDENTITIES } from '../authors.js';
import { isAssistant } from './bots.js';
import { contactText } from './contact.js';

export const QUIET_DAYS = {
  type: 'int',
  default: 365,
  doc: 'An author is quiet after so many days with no commit.',
} as const;

/** Work of this age counts half. */
const HALF_DAYS = 90;

/** How much a commit of some days ago says of who knows a file today. */
export const weightOfAge = (days: number) => HALF_DAYS / (HALF_DAYS + days);

/** Those who can be asked, with the days since their last commit: no bot, no AI assistant, and nobody who is quiet. */
export function activePeople(identities: Frame<typeof IDENTITIES>, quietDays: number): Map<string, number> {
  const idleOf = new Map<string, number>();
  for (const it of identities.rows())
    if (it.idle < (idleOf.get(it.person) ?? quietDays) && !it.bot && !isAssistant(contactText(it)))
      idleOf.set(it.person, it.idle);
  return idleOf;
}
