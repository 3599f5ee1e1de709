import type { RunDocument, RunLog } from '../../kernel/documents/run.js';
import type { Identity } from '../../kernel/rey/documents.js';
import type { Environment } from '../../kernel/runtime/environment.js';
import type { RunContext } from '../../kernel/runtime/run.js';
import type { RunnableOperation } from '../../sdk/operation.js';
import type { WorkspaceOptions } from '../api.js';

export interface ExecutionOptions {
  readonly qualification: RunDocument['qualification'];
  /** The parameters that the caller gave, for the log. */
  readonly given: readonly string[];
  readonly scenario?: Identity;
  readonly frontier?: RunContext['frontier'];
  /** The folder of each item of a map. Default: the one of its name in the repository. */
  readonly locations?: Readonly<Record<string, string>>;
  /** Where a worker may fetch a repository from, by its name. */
  readonly urls?: Readonly<Record<string, string>>;
  /** For the run in each repository, where the node `each` makes those. */
  readonly itemLimits?: Readonly<Record<string, number>>;
  /** Whether it is one of those runs. */
  readonly isPart?: boolean;
  readonly woken?: RunLog['woken'];
  readonly grounds?: RunLog['grounds'];
  readonly known?: Environment['known'];
  /** These three default to the workspace's. */
  readonly repository?: string;
  readonly cache?: boolean;
  readonly operations?: Readonly<Record<string, RunnableOperation>>;
  /** With `false`, the store is neither read nor written to. */
  readonly keep?: boolean;
  /** For a caller that will not ask for the artifacts' bytes. */
  readonly lazyBlobs?: boolean;
}

export type RunPlaces = Pick<ExecutionOptions, 'repository' | 'locations' | 'scenario' | 'cache' | 'keep'>;

/** What a worker needs to open the same workspace, as plain data. */
export interface WorkerPlaces {
  readonly workspace: Omit<WorkspaceOptions, 'signal' | 'onNotice' | 'onProgress'>;
  readonly run: RunPlaces;
}
