import type { Digest } from '../core/digest.js';
import type { Identity } from '../rey/documents.js';
import type { OperationContract } from '../types/operation.js';
import type { RefusalKind } from '../types/refusal.js';

/** What the runtime must know of the machine, to say what an action depends on. */
export interface Host {
  /** Every registered reason for having no answer. */
  readonly refusals: Readonly<Record<string, RefusalKind>>;
  /** The code outside an operation that shapes its outputs: the runtime's, and that of the providers that it may use. */
  providerOf(contract: OperationContract): Identity;
  /** Throws a `Refusal` if the tool cannot be used. */
  versionOf(tool: string, signal: AbortSignal): Promise<string>;
  /** Which repository an operation's tools read, if they read one: the run's own, or a map's `item`. */
  repositoryOf(contract: OperationContract, item: string | null, signal: AbortSignal): Promise<Digest | undefined>;
  /** Loads a tool ahead of its use. Throws a `Refusal` if it cannot be loaded. */
  load(tool: string): void;
}
