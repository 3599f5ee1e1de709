import type { Digest } from '../kernel/core/digest.js';
import type { ToolName } from '../kernel/types/operation.js';
import type { Providers } from './operation.js';

export interface Progress {
  readonly doing: string;
  readonly done: number;
  /** Absent while it is unknown. */
  readonly total?: number;
}

interface Tool {
  /** The digest of adit's code that drives the tool, if that is outside the operations. */
  readonly provider?: Digest;
  /** Throws a `Refusal` if the tool cannot be used. */
  version(signal: AbortSignal): Promise<string>;
  /** Of a tool that reads the repository, or a map's `item`: which one that is. What it reads is cached under this. */
  repository?(signal: AbortSignal, item: string | undefined): Promise<Digest>;
  /** Loads the tool, if `version` does not. Throws a `Refusal` if it cannot be. */
  check?(): void;
}

/** What the runtime needs from the machine. */
export interface Host {
  /** The digest of the runtime's own code. */
  readonly runtime: Digest;
  readonly tools: Readonly<Record<ToolName, Tool>>;
  /** For one node: on the run's repository or a map's `item`, and with a memo that only `scope` shares. */
  providers(signal: AbortSignal, item: string | undefined, scope: Digest | undefined): Providers;
}
