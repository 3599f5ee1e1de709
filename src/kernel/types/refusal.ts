import type { Omission, OmissionKind } from '../rey/documents.js';
import { omission, reyText } from './completeness.js';
import type { LimitName } from './limits.js';

/** Every reason for having no answer, with the completeness and the omission that it gives. */
export const REFUSALS = {
  NO_REPOSITORY: ['unavailable', 'provider_unavailable'],
  NO_COMMITS: ['unavailable', 'provider_unavailable'],
  UNKNOWN_REVISION: ['unavailable', 'provider_unavailable'],
  GIT_MISSING: ['unavailable', 'provider_unavailable'],
  TOOL_MISSING: ['unavailable', 'provider_unavailable'],
  SHALLOW_CLONE: ['unsupported', 'unsupported'],
  GIT_TOO_OLD: ['unsupported', 'unsupported'],
  UNSUPPORTED_INPUT: ['unsupported', 'unsupported'],
  GIT_FAILED: ['failed', 'execution_failed'],
  COMMAND_FAILED: ['failed', 'execution_failed'],
  MISSING_OBJECTS: ['failed', 'execution_failed'],
  LIMIT_EXCEEDED: ['failed', 'execution_failed'],
  TIME_LIMIT: ['failed', 'execution_failed'],
  MALFORMED_OUTPUT: ['failed', 'malformed_input'],
  MALFORMED_INPUT: ['failed', 'malformed_input'],
  SOURCE_DRIFT: ['failed', 'source_drift'],
} as const;

export type RefusalReason = keyof typeof REFUSALS;

/** Thrown by an operation that has no answer. The runtime records it as a result, and never caches it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: RefusalReason;
  readonly completeness: (typeof REFUSALS)[RefusalReason][0];
  readonly omissions: readonly Omission[];

  /** `detail` gives the cause and the next step. It is hashed, so it names no local path. */
  constructor(reason: RefusalReason, detail: string, also: readonly Omission[] = []) {
    super(reyText(detail));
    if (!Object.hasOwn(REFUSALS, reason))
      throw new TypeError(`"${reason}" is not one of ${Object.keys(REFUSALS).join(', ')}`);
    const [completeness, kind] = REFUSALS[reason];
    this.reason = reason;
    this.completeness = completeness;
    this.omissions = [omission(kind, `${reason}: ${detail}`), ...also];
  }
}

const LIMIT_OMISSIONS = {
  max_files: 'file_limit',
  max_rows: 'row_limit',
  max_matches: 'match_limit',
  max_nodes: 'node_limit',
  max_edges: 'edge_limit',
  max_depth: 'depth_limit',
  max_bytes: 'byte_limit',
  max_time_ms: 'time_limit',
} as const satisfies Partial<Record<LimitName, OmissionKind>>;

/** Refuses work that would pass a limit. `excess` is by how much, if that is known. */
export function overLimit(limit: keyof typeof LIMIT_OMISSIONS, detail: string, excess?: number): Refusal {
  const own = omission(LIMIT_OMISSIONS[limit], `over ${limit}`, { subject: limit, count: excess });
  return new Refusal(limit === 'max_time_ms' ? 'TIME_LIMIT' : 'LIMIT_EXCEEDED', detail, [own]);
}
