import type { RunDocument, RunLog } from '../kernel/documents/run.js';
import type { LoadedArtifact, Value } from '../kernel/frames/artifact.js';
import type { Manifests } from '../kernel/rey/documents.js';
import type { Progress } from '../sdk/registration.js';

/** Where adit works. */
export interface WorkspaceOptions {
  /** The repository, or any folder in it. Default: the current folder. */
  readonly repo?: string;
  /**
   * A folder, or `s3://BUCKET/PREFIX`. Default: `ADIT_STORE`, or else the platform's per-user data folder.
   * With `false`, nothing is read or kept.
   */
  readonly store?: string | false;
  /** More `workloads/`, `scenarios/` and `fixtures/`. Default: `.adit/` at the repository's root. */
  readonly catalog?: string;
  /** TypeScript or JavaScript files that export your own operations. Their code is run. */
  readonly operations?: readonly string[];
  /** Real paths. If given, no repository outside them is read. */
  readonly roots?: readonly string[];
  /** With `false`, every node runs. It never changes a result. */
  readonly cache?: boolean;
  /** The most nodes at a time, and processes to share one's work. It never changes a result. */
  readonly jobs?: number;
  /** Temporal's HOST:PORT. Workers then do the work, through the same `store`. It never changes a result. */
  readonly temporal?: string;
  /** Aborting ends git at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Takes warnings that are no part of the result, such as a store that is full. */
  onNotice?(text: string): void;
  onProgress?(progress: Progress): void;
}

/** What one run is asked. */
export interface RunRequest {
  /** By the workload's own names, such as `min_support`. */
  readonly parameters?: Readonly<Record<string, unknown>>;
  /** By `NAME` for every node, or by `NODE.NAME`. */
  readonly limits?: Readonly<Record<string, number>>;
  /** Folders, or YAML lists of repositories. The workload runs in each, and its rows get the column `repository`. */
  readonly each?: readonly string[];
  /** With `each`: the output to gather. Default: the primary one, and the one that people are shown. */
  readonly select?: string;
  /** Run the files of a workload of your own as they are on disk, and not as they were last committed. */
  readonly working?: boolean;
  /** Run the workload even if it is not qualified. The run records that. */
  readonly unqualified?: boolean;
}

export interface RunResult {
  /** The `adit.run.v1` document, with each output as plain rows. */
  readonly run: RunDocument;
  /**
   * By output: a frame for a relation, an object for a record, a `Uint8Array` for bytes. Those of a node with no answer
   * are absent.
   */
  readonly outputs: Readonly<Record<string, Value>>;
  /** By node, for each that was not skipped. */
  readonly manifests: Readonly<Record<string, Manifests>>;
  /** Every node's outputs, with their Arrow or JSON bytes. */
  readonly artifacts: readonly LoadedArtifact[];
  /** Times, cache hits and local paths: all that is not hashed. */
  readonly log: RunLog;
  /** Whether the output that the workload names under `fail_when` has rows. */
  readonly failed: boolean;
}

export interface Verification {
  readonly schema: 'adit.verification.v1';
  readonly run_id: string | null;
  /** If what was checked is a document of the frontier. */
  readonly document_id?: string;
  /** `inconclusive`: nothing is wrong, but the replay that was asked for could not be made. */
  readonly verdict: 'verified' | 'failed' | 'inconclusive';
  readonly replayed: boolean;
  readonly files: number;
  readonly problems: readonly { readonly file: string; readonly problem: string }[];
}
