import { visible } from '../core/words.js';
import type { Completeness, Omission, OmissionKind } from '../rey/documents.js';

const WORST_FIRST = ['failed', 'unavailable', 'unsupported', 'partial', 'truncated', 'complete'] as const;
// At four bytes a character this stays within Rey's 4,096.
const MAX_TEXT = 1_000;

export function worstOf(values: readonly (Completeness | null)[]): Completeness {
  return WORST_FIRST.find((completeness) => values.includes(completeness)) ?? 'complete';
}

/** Whether there are outputs to read, whole or not. */
export function isAnswer(completeness: Completeness): boolean {
  return completeness === 'complete' || completeness === 'partial' || completeness === 'truncated';
}

export function isLimit(omission: Omission): boolean {
  return omission.kind.endsWith('_limit');
}

/** The completeness of an answer that has these omissions. */
export function completenessOf(omissions: readonly Omission[]): Completeness {
  if (omissions.length === 0) return 'complete';
  return omissions.every(isLimit) ? 'truncated' : 'partial';
}

/** Text as Rey accepts it: bounded, and without control characters. */
export function reyText(text: string): string {
  const chars = [...visible(text.slice(0, 2 * MAX_TEXT + 2))];
  return chars.length > MAX_TEXT ? `${chars.slice(0, MAX_TEXT).join('')}…` : chars.join('');
}

/** How the reason of an omission with no count ends. */
export const UNCOUNTED = ' (amount unknown)';

/** Something that was left out. With no `count`, the amount is unknown, and the reason says so. */
export function omission(kind: OmissionKind, reason: string, of: { count?: number; subject?: string } = {}): Omission {
  return {
    kind,
    subject_id: of.subject ? reyText(of.subject) : null,
    omitted_count: of.count ?? 1,
    reason: reyText(reason) + (of.count === undefined ? UNCOUNTED : ''),
  };
}
