// The runs that the store retains for one repository, as a probe may read them.
import type { RunDocument } from '../kernel/documents/run.js';
import type { Value } from '../kernel/frames/artifact.js';

export interface ListedRun {
  readonly run_id: string;
  /** It is not verified, so it serves only to choose a run. Undefined if it is gone or damaged. */
  peek(): Promise<RunDocument | undefined>;
}

/** A run that verifies. */
export interface RetainedRun {
  readonly run: RunDocument;
  /** The commit that it read, if it read one. */
  readonly commit: string | null;
  /** A sentence for each of its omissions. */
  readonly caveats: readonly string[];
  /** What a node gave, whether or not that is an output of the workload. */
  port(node: string, port: string): Promise<Value | undefined>;
}

export interface RetainedRuns {
  /** The runs of a workload that gave an answer, newest first. A scenario's run, or a part of another, is none. */
  of(workload: string): readonly ListedRun[];
  /** Undefined if it is gone, or does not verify. */
  open(id: string): Promise<RetainedRun | undefined>;
}
