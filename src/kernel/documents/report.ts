import type { Digest } from '../core/digest.js';
import type { JsonObject, Scalar } from '../core/json.js';
import type { Limits } from '../types/limits.js';
import type { RunDocument, RunNode } from './run.js';
import type { PictureView } from './views.schema.js';

export type { PictureView };

/** The columns of a picture's roles, and those that it names. A table that names none has all. */
export function columnsShown({ kind, roles = {}, columns }: PictureView, all: readonly string[]): string[] {
  const named = columns ?? (kind === 'table' ? all : []);
  const unnamed = Object.values(roles).filter((name) => !named.includes(name));
  return [...new Set([...unnamed, ...named])];
}

export interface Projection extends JsonObject {
  readonly source: Digest;
  readonly ordering: readonly string[];
  readonly most: number;
  readonly rows: number;
  readonly rows_shown: number;
  readonly rows_left_out: number;
  readonly columns_left_out: readonly string[];
}

export interface Picture extends Pick<PictureView, 'kind' | 'title' | 'from' | 'highlight' | 'undirected'> {
  /** Its index among the report's runs. */
  readonly run: number;
  readonly roles: Readonly<Record<string, string>>;
  /** In order. A cell of text or a path is an index into the report's `strings`, and a float is its decimal text. */
  readonly columns: readonly {
    readonly name: string;
    readonly type: string;
    readonly label: string;
    /** What it means, where that is known. */
    readonly about?: string;
    readonly cells: readonly Scalar[];
    /** In a packed report: each cell is its difference from the one before. */
    readonly steps?: true;
  }[];
  readonly projection: Projection;
  /** The rows of `from`, with those that its own node cut. */
  readonly rows_before: number;
  /** That of the `visualize` node. */
  readonly result_id: Digest;
}

export interface Finding {
  /** A sentence, in which every other piece is a value that may name a file. */
  readonly pieces: readonly string[];
  /** The `from` of the picture that has the rows behind it. */
  readonly rows?: string;
  readonly only?: { readonly column: string; readonly is: string };
}

/** A site that shows the repository. In its addresses, `{commit}`, `{path}` and `{line}` are to be filled in. */
export interface Forge {
  readonly name: string;
  readonly commit: string;
  readonly file: string;
  /** What follows a file's address. */
  readonly line: string;
}

/** It is only for the reader, and no id covers it. */
export interface ReportRepository {
  readonly name: string;
  readonly forge: Forge | null;
  /** The commit that its last run read, and when that was made. Null for a work tree, or if it is not known. */
  readonly commit: string | null;
  readonly time: number | null;
}

export interface ReportNode extends RunNode {
  readonly omissions: readonly string[];
  /** Null if the node was skipped. */
  readonly limits: Limits | null;
  readonly lineage: readonly string[];
  /** Against its scenario, and the run of the same workload before it in the report. */
  readonly deltas: readonly string[];
  /** Whether one of them is not EQUAL. */
  readonly is_amiss: boolean;
}

export interface ReportRun extends Pick<RunDocument, 'run_id' | 'qualification' | 'completeness' | 'parameters'> {
  readonly workload: string;
  /** The flags by which it differs from the workload's defaults. */
  readonly asked: string;
  /** Its index among the report's repositories. */
  readonly repository: number;
  /** The commits that its probes pinned. */
  readonly revisions: readonly string[];
  readonly findings: readonly Finding[];
  /** Why it is incomplete. */
  readonly caveats: readonly string[];
  /** What it set aside on purpose. */
  readonly left_out: readonly string[];
  /** The rows that its pictures lack. */
  readonly cuts: readonly string[];
  readonly notes: readonly string[];
  readonly compared_with: Digest | null;
  readonly nodes: readonly ReportNode[];
}

/** `adit.report.v1`: all that the page shows. */
export interface Report {
  readonly schema: 'adit.report.v1';
  readonly report_id: Digest;
  /** The address of the explorer's page, if one was named. No id covers it. */
  readonly explorer?: string;
  readonly repositories: readonly ReportRepository[];
  readonly runs: readonly ReportRun[];
  readonly pictures: readonly Picture[];
  readonly strings: readonly string[];
}
