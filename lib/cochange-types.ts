import type { Completeness, Omission } from '../src/kernel/rey/documents.js';
import type { Finding } from '../src/kernel/types/finding.js';

export interface MineOptions {
  /** The basis. Default: `HEAD`. */
  readonly rev?: string;
  /** How many of the newest first-parent commits to read. Default: 500. */
  readonly window?: number | 'all';
  /** Mine what a shallow clone has, as a partial result. */
  readonly allow_shallow?: boolean;
  readonly jobs?: number;
  readonly signal?: AbortSignal;
}

export interface Basis {
  /** A full commit id. Absent if nothing was mined. */
  readonly basis_revision?: string;
  readonly available_transitions: number;
  readonly extracted_transitions: number;
  readonly window_truncated: boolean;
  readonly window_oldest_commit?: string;
  readonly window_newest_commit?: string;
}

export interface WeightedBasis extends Basis {
  readonly weighting: {
    readonly size_weight_numerator: number;
    readonly half_life_events: number;
    readonly max_event_files: number;
    readonly decay_origin_position?: number;
  };
}

/** What every stage says about how far it can be trusted. Read `finding.state` before any list. */
export interface Evidence {
  readonly finding: Finding;
  readonly completeness: Completeness;
  readonly omissions: readonly Omission[];
  readonly path_identity?: Readonly<Record<string, string | boolean>>;
}

export interface CommitEvent {
  readonly commit: string;
  /** The oldest has 0. */
  readonly position: number;
  readonly files: readonly string[];
}

export interface Observations extends Evidence {
  readonly basis: Basis;
  /** Oldest first. */
  readonly events: readonly CommitEvent[];
}

export interface Pair {
  readonly file_a: string;
  readonly file_b: string;
  readonly support: number;
  readonly occurrences: number;
}

export interface ScoredPair extends Pair {
  /** Support weighted by event size and age, in units of 1e-12. */
  readonly weighted_support_e12: number;
}

export interface Scored extends Evidence {
  readonly basis: WeightedBasis;
  readonly min_support: number;
  readonly pairs: readonly ScoredPair[];
  readonly excluded: readonly { readonly commit: string; readonly file_count: number }[];
}

export interface Selection extends Evidence, Pick<Scored, 'basis' | 'excluded'> {
  readonly pairs: readonly Pair[];
  readonly receipt: {
    readonly min_support: number;
    readonly pairs_before_cap: number;
    readonly pairs_emitted: number;
    readonly cap: number;
    readonly cap_bound: boolean;
    readonly ranking_rule: string;
  };
}
