import type { Finding } from '../documents/run.schema.js';
import type { Completeness } from '../rey/documents.js';

export const FINDING_STATES = [
  'QUALIFYING_RELATIONSHIP_OBSERVED',
  'MINED_NO_QUALIFYING_RELATIONSHIP',
  'NOT_MINED',
  'EVIDENCE_UNAVAILABLE',
] as const;

export type { Finding };
export type FindingState = Finding['state'];

export function refusedFinding(completeness: Completeness, reason: string, detail: string): Finding {
  return { state: completeness === 'failed' ? 'EVIDENCE_UNAVAILABLE' : 'NOT_MINED', reason, detail };
}

/** Finding nothing is a negative result only if everything was seen. */
export function minedFinding(found: boolean, completeness: Completeness, detail: string): Finding {
  if (found) return { state: 'QUALIFYING_RELATIONSHIP_OBSERVED', reason: 'MINED', detail };
  if (completeness === 'complete') return { state: 'MINED_NO_QUALIFYING_RELATIONSHIP', reason: 'MINED', detail };
  return {
    state: 'NOT_MINED',
    reason: 'INCOMPLETE_EVIDENCE',
    detail: `${detail} Not everything was seen, so this is not a negative result.`,
  };
}
