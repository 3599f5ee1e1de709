import type { Digest } from '../core/digest.js';
import type { JsonObject, Scalar } from '../core/json.js';
import type { Limits } from '../types/limits.js';
import type { RunDocument, RunNode } from './run.js';
import type { PictureView } from './views.schema.js';

export type { PictureView };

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
    readonly unit?: string;
    readonly cells: readonly Scalar[];
  }[];
  readonly projection: Projection;
  /** The rows of `from`, with those that its own node cut. */
  readonly rows_before: number;
  /** That of the `visualize` node. */
  readonly result_id: Digest;
}

/** A sentence, in which every other piece is a value that may name a file. */
type Pieces = readonly string[];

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
  readonly findings: readonly Pieces[];
  readonly caveats: readonly string[];
  readonly notes: readonly string[];
  readonly compared_with: Digest | null;
  readonly nodes: readonly ReportNode[];
}

/** `adit.report.v1`: all that the page shows. */
export interface Report {
  readonly schema: 'adit.report.v1';
  readonly report_id: Digest;
  /** The revisions that the runs' probes pinned. */
  readonly revisions: readonly string[];
  readonly runs: readonly ReportRun[];
  readonly pictures: readonly Picture[];
  readonly strings: readonly string[];
}
