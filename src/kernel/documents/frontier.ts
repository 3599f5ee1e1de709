import type { Digest } from '../core/digest.js';
import type { Omission } from '../rey/documents.js';
import type { WorkDeclaration } from './workload.js';

/** Points into a mining result: at a row of an output, at a delta of a test, or at the whole. */
export interface Citation {
  /** Null only for a scenario that could not run. */
  readonly run_id: Digest | null;
  readonly result_id: Digest | null;
  readonly output?: string;
  /** From 0. */
  readonly row?: number;
  readonly qualification_id?: Digest;
  readonly delta_id?: Digest;
}

export interface AdmissibleAction {
  readonly action: string;
  readonly description: string;
  /** To run from the repository's root. */
  readonly command: string | null;
}

export interface Place {
  readonly path: string;
  readonly line: number | null;
}

export interface FrontierRow {
  /** The same for the same piece of work, at any revision. */
  readonly work_id: Digest;
  /** Of all that it says and cites, but not of the runs in which that was found. */
  readonly row_id: Digest;
  readonly kind: 'attention' | 'delta' | 'finding';
  readonly subject: string;
  /** Of a finding: that of the run which found it. */
  readonly scope?: Digest;
  readonly summary: string;
  readonly actions: readonly AdmissibleAction[];
  readonly readiness: 'ready' | 'blocked';
  readonly blockers: readonly string[];
  readonly priority: number;
  readonly cost: number;
  /** Of a finding whose output is in order of urgency: its place there, from 0. Its `row_id` does not cover this. */
  readonly rank?: number;
  readonly citations: readonly Citation[];
  /** The files that it is declared to depend on. */
  readonly places: readonly Place[];
}

export interface Aside {
  readonly subject: string;
  readonly reason: string;
  readonly citation: Citation;
  /** Of a partial run: what it left out. Work elsewhere is in sight. */
  readonly omissions?: readonly Pick<Omission, 'reason' | 'subject_id' | 'omitted_count'>[];
}

/** The subject of the gap which says that nothing has been looked at. No workload can have this name. */
export const EVERYTHING = 'frontier';

/** One run that a refresh was to make. */
export interface Refreshed {
  readonly subject: string;
  readonly command: string;
  readonly outcome: 'ran' | 'failed' | 'needs_consent';
  /** Why it could not be made. */
  readonly why: string | null;
}

/** `adit.frontier.v1` */
export interface Frontier {
  readonly schema: 'adit.frontier.v1';
  readonly frontier_id: Digest;
  /** The run of `attention`, which pins the portfolio. */
  readonly attention: Digest;
  readonly attention_result: Digest;
  /** By workload, for each that has a run there. */
  readonly work: Readonly<Record<string, readonly WorkDeclaration[]>>;
  /** What the runs that findings come from were asked. */
  readonly sources: readonly { readonly scope: Digest; readonly command: string }[];
  /** The commands that would look for more work. Absent from a frontier of adit's first release. */
  readonly unrun?: readonly string[];
  /** The runs that its refresh could not make. */
  readonly failed?: readonly Refreshed[];
  readonly assessment: 'open' | 'converged' | 'inconclusive';
  /** Best first. */
  readonly rows: readonly FrontierRow[];
  /** Where work could hide. Coverage is complete if there is none. */
  readonly gaps: readonly Aside[];
  readonly excluded: readonly Aside[];
}

export interface Budget {
  readonly max_units: number;
  /** Null for no limit. */
  readonly max_cost: number | null;
}

/** `adit.scheduling-decision.v1`. Its lists hold work ids, and together hold every row. */
export interface Decision extends Budget {
  readonly schema: 'adit.scheduling-decision.v1';
  readonly decision_id: Digest;
  readonly frontier_id: Digest;
  readonly outcome: 'selected' | 'no_ready_work' | 'budget_exhausted' | 'frontier_converged' | 'frontier_inconclusive';
  readonly selected: readonly Digest[];
  /** Not ready, or past `max_units`. */
  readonly deferred: readonly Digest[];
  /** Too costly for what was left of `max_cost`. */
  readonly skipped: readonly Digest[];
  readonly cost: number;
}

export interface Section {
  readonly kind: 'delta' | 'row' | 'omissions' | 'source';
  readonly title: string;
  readonly citation: Citation;
  readonly lines: readonly string[];
  readonly lines_cut: number;
}

interface SurfaceItem extends Pick<FrontierRow, 'work_id' | 'row_id' | 'summary' | 'actions'> {
  readonly citation: Citation;
  readonly sections: readonly Section[];
  readonly sections_cut: number;
  /** Places that could not be read. */
  readonly unread: readonly string[];
}

/** `adit.reasoning-surface.v1` */
export interface Surface {
  readonly schema: 'adit.reasoning-surface.v1';
  readonly surface_id: Digest;
  readonly frontier_id: Digest;
  readonly decision_id: Digest;
  /** The document that lists the runs which were mined for it. */
  readonly excerpts_id: Digest;
  readonly max_bytes: number;
  readonly items: readonly SurfaceItem[];
  readonly items_cut: number;
  readonly rows_not_selected: number;
  readonly coverage_gaps: number;
}

/** `adit.surface-excerpts.v1`: by row id, the run that read each place, or null if none could. */
export interface Excerpts {
  readonly schema: 'adit.surface-excerpts.v1';
  readonly excerpts_id: Digest;
  readonly runs: Readonly<Record<Digest, readonly (Digest | null)[]>>;
}

export type Progression = 'resolved' | 'introduced' | 'updated' | 'unknown';

/** `adit.frontier-delta.v1`. A row that went where the later frontier cannot see is `unknown`, and not resolved. */
export interface FrontierDelta {
  readonly schema: 'adit.frontier-delta.v1';
  readonly frontier_delta_id: Digest;
  readonly source: Digest;
  readonly target: Digest;
  readonly assessment: Frontier['assessment'];
  readonly changes: readonly (Pick<FrontierRow, 'work_id' | 'summary'> & { readonly change: Progression })[];
  readonly unchanged: number;
}

export interface FrontierAnswer {
  readonly frontier: Frontier;
  /** With `refresh`. */
  readonly refreshed?: readonly Refreshed[];
  readonly delta?: FrontierDelta;
  readonly decision?: Decision;
  /** Absent if nothing was selected. */
  readonly surface?: Surface;
}

export type FrontierDocument = Frontier | Decision | Surface | FrontierDelta;

/** The member that holds each kind of stored document's own id. */
export const ID_MEMBERS = {
  'adit.frontier.v1': 'frontier_id',
  'adit.scheduling-decision.v1': 'decision_id',
  'adit.reasoning-surface.v1': 'surface_id',
  'adit.surface-excerpts.v1': 'excerpts_id',
  'adit.frontier-delta.v1': 'frontier_delta_id',
  'adit.qualification.v1': 'qualification_id',
} as const;

export type StoredDocument = { readonly schema: keyof typeof ID_MEMBERS };

export const idOf = (document: StoredDocument) => (document as Record<string, Digest>)[ID_MEMBERS[document.schema]]!;
