import { digestJson } from '../core/digest.js';
import { canonicalJson } from '../core/json.js';
import { compareUtf8 } from '../core/order.js';
import type { ActionKey, NodeLog } from '../documents/run.js';
import type { PlannedNode } from '../graph/typing.js';
import type { PortRef } from '../graph/wiring.js';
import type { Completeness, Identity, Omission, OperationDocument } from '../rey/documents.js';
import type { Limits } from '../types/limits.js';
import type { Refusal } from '../types/refusal.js';
import type { SourceRef } from './actions/action.js';
import type { Outcome } from './seal.js';

interface SkippedNode {
  readonly node: PlannedNode;
  readonly skippedBecause: string;
  readonly log: NodeLog;
}

export interface FinishedNode {
  readonly node: PlannedNode;
  readonly operation: OperationDocument;
  readonly provider: Identity;
  readonly limits: { requested: Limits; effective: Limits };
  readonly tools: ActionKey['tools'];
  readonly completeness: Completeness;
  /** A refusal leaves this without outputs. */
  readonly outcome: Outcome;
  readonly refusal: Refusal | undefined;
  /** Its own, and those of everything upstream. */
  readonly omissions: readonly Omission[];
  /** What its manifests name as the source. */
  readonly source: SourceRef;
  /** Each source that it rests on. */
  readonly sources: readonly SourceRef[];
  readonly gathers: readonly PortRef[] | undefined;
  readonly log: NodeLog;
}

export type NodeState = SkippedNode | FinishedNode;

export const isFinished = (state: NodeState): state is FinishedNode => 'outcome' in state;

export const hasNoAnswer = (state: NodeState) => !isFinished(state) || state.refusal !== undefined;

const NO_SOURCE: SourceRef = { id: 'none', revision: 'none' };

export function distinctSources(sources: readonly SourceRef[]): SourceRef[] {
  const byText = new Map(sources.map((source) => [canonicalJson(source), source]));
  return [...byText.keys()].sort(compareUtf8).map((text) => byText.get(text)!);
}

/** The one source of these nodes, or a name for several. */
export function sourceOf(upstream: readonly FinishedNode[]): SourceRef {
  const distinct = distinctSources(upstream.map(({ source }) => source).filter((source) => source !== NO_SOURCE));
  if (distinct.length > 1) return { id: 'several', revision: digestJson(distinct.map((it) => canonicalJson(it))) };
  return distinct[0] ?? NO_SOURCE;
}
