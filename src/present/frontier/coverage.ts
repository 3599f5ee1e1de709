// What a frontier looked at, and what it did not.
import { sortedUnique } from '../../kernel/core/order.js';
import { EVERYTHING, type Frontier, type FrontierAnswer } from '../../kernel/documents/frontier.js';

/** What could not be checked for work, and what the config excludes. */
export function blindSpots({ gaps, excluded, unrun = [] }: Frontier): string[] {
  const spots = gaps.flatMap(({ subject, reason, omissions }) =>
    subject === EVERYTHING ? [] : `${omissions ? 'Partly seen by' : 'BLOCK'} ${subject}. ${reason}.`,
  );
  return [
    ...new Set(spots),
    ...excluded.map(({ subject, reason }) => `POLICY_EXCLUDED ${subject}. ${reason}.`),
    ...(unrun.length > 0
      ? [`Not run yet: ${namesOf(unrun)}. \`adit frontier --refresh\` runs ${unrun.length > 1 ? 'them' : 'it'}.`]
      : []),
  ];
}

/** Commands, less the word adit. One with arguments is set apart from its sentence. */
function namesOf(commands: readonly string[]): string {
  const names = sortedUnique(commands.map((it) => it.replace(/^adit /, '')));
  return names.map((it) => (it.includes(' ') ? `\`${it}\`` : it)).join(', ');
}

/** The stale runs that a refresh left as they are. */
export const leftStale = ({ refreshed = [] }: FrontierAnswer) =>
  refreshed
    .filter(({ outcome }) => outcome === 'needs_consent')
    .map(({ subject }) => `A run of ${subject} is stale, and needs your consent, so it was not repeated.`);

export function refreshNotes({ refreshed }: FrontierAnswer): string[] {
  const ran = refreshed?.flatMap(({ outcome, subject }) => (outcome === 'ran' ? subject : []));
  return ran ? [ran.length > 0 ? `Refreshed: ${namesOf(ran)}.` : 'The refresh ran nothing.'] : [];
}

export const sourcesOf = ({ sources }: Frontier) =>
  sources.length > 0 ? [`Findings come from: ${namesOf(sources.map(({ command }) => command))}.`] : [];
