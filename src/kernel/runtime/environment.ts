import type { ActionKey, NodeLog } from '../documents/run.js';
import type { PlannedNode } from '../graph/typing.js';
import type { Refusal } from '../types/refusal.js';
import type { Executor } from './actions/action.js';
import type { ActionCache } from './actions/cache.js';
import type { Host } from './host.js';
import type { Outcome } from './seal.js';

/** What a node gave. */
export interface Step {
  readonly key: ActionKey;
  readonly how: NodeLog['how'];
  readonly outcome: Outcome;
  readonly refusal: Refusal | undefined;
}

export interface Environment {
  /** What a node gave on another machine, or earlier in this command. Such a node does not run again. */
  known?(node: PlannedNode): Step | Refusal | undefined;
  readonly host: Host;
  readonly executor: Executor;
  readonly store: ActionCache | undefined;
  /** If false, the store is written to but not read. */
  readonly cache: boolean;
  /** Whether a cached artifact that no node or output needs may stay unread. */
  readonly lazyBlobs: boolean;
  /** The most nodes that run at a time. */
  readonly jobs: number;
  readonly signal?: AbortSignal;
  onNodeEnd?(ended: number, planned: number): void;
}
