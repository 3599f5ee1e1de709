import type { Omission, OmissionKind } from '../rey/documents.js';
import { omission, reyText } from './completeness.js';
import type { LimitName } from './limits.js';

/** What a reason for having no answer makes of a node: its completeness, and the kind of its omission. */
export interface RefusalKind {
  readonly completeness: 'unavailable' | 'unsupported' | 'failed';
  readonly omission: OmissionKind;
}

export const UNAVAILABLE: RefusalKind = { completeness: 'unavailable', omission: 'provider_unavailable' };
export const UNSUPPORTED: RefusalKind = { completeness: 'unsupported', omission: 'unsupported' };
export const FAILED: RefusalKind = { completeness: 'failed', omission: 'execution_failed' };

/** The reasons that fit any operation. Subjects and tools register their own. */
export const GENERAL_REFUSALS = {
  TOOL_MISSING: UNAVAILABLE,
  WRONG_WORKER: UNAVAILABLE,
  UNSUPPORTED_INPUT: UNSUPPORTED,
  LIMIT_EXCEEDED: FAILED,
  TIME_LIMIT: FAILED,
  WORKER_FAILED: FAILED,
  MALFORMED_OUTPUT: { completeness: 'failed', omission: 'malformed_input' },
  MALFORMED_INPUT: { completeness: 'failed', omission: 'malformed_input' },
  SOURCE_DRIFT: { completeness: 'failed', omission: 'source_drift' },
} as const satisfies Record<string, RefusalKind>;

/** Whoever registers reasons adds their names to this interface, so that a mistyped one does not compile. */
export interface RefusalReasons extends Record<keyof typeof GENERAL_REFUSALS, RefusalKind> {}

export type RefusalReason = keyof RefusalReasons;

/** A refusal as it passes between processes. */
export interface RefusalData {
  readonly reason: string;
  /** The cause and the next step. It is hashed, so it names no local path. */
  readonly detail: string;
  /** Any omissions beyond the one that the reason gives. */
  readonly also: readonly Omission[];
}

/** Thrown by an operation that has no answer. The runtime records it as a result, and never caches it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly reason: RefusalReason;
  readonly also: readonly Omission[];

  constructor(reason: RefusalReason, detail: string, also: readonly Omission[] = []) {
    super(reyText(detail));
    this.reason = reason;
    this.also = also;
  }

  static from({ reason, detail, also }: RefusalData): Refusal {
    return new Refusal(reason as RefusalReason, detail, also);
  }

  toData(): RefusalData {
    return { reason: this.reason, detail: this.message, also: this.also };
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
