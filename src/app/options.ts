import type { Progress } from '../sdk/host.js';

/** Where adit works. */
export interface WorkspaceOptions {
  /** The repository, or any folder in it. Default: the current folder. */
  readonly repo?: string;
  /** Default: `ADIT_STORE`, or else the platform's per-user data folder. With `false`, nothing is read or kept. */
  readonly store?: string | false;
  /** More `workloads/`, `scenarios/` and `fixtures/`. Default: `.adit/` at the repository's root. */
  readonly catalog?: string;
  /** With `false`, every node runs. It never changes a result. */
  readonly cache?: boolean;
  /** The most git processes at a time. It never changes a result. */
  readonly jobs?: number;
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
}
