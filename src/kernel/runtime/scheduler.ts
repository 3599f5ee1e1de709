import pLimit from 'p-limit';
import type { Executor, Outcome } from '../../execute/executor.js';
import type { Host } from '../../sdk/host.js';
import type { SourceRef } from '../../sdk/operation.js';
import type { Store } from '../../store/store.js';
import { elapsedMs } from '../core/clock.js';
import { digestJson } from '../core/digest.js';
import { canonicalJson, mapValues } from '../core/json.js';
import { sortedUnique } from '../core/order.js';
import { type ActionKey, itemOf, type NodeLog } from '../documents/run.js';
import { type Artifact, loadArrow } from '../frames/artifact.js';
import { nodeLimits, type Plan } from '../graph/plan.js';
import type { PlannedNode } from '../graph/typing.js';
import type { PortRef } from '../graph/wiring.js';
import type { Completeness, Identity, Omission, OperationDocument } from '../rey/documents.js';
import { completenessOf } from '../types/completeness.js';
import type { Limits } from '../types/limits.js';
import type { ToolName } from '../types/operation.js';
import { Refusal } from '../types/refusal.js';
import { recall, remember } from './cache.js';
import { withDeadline } from './deadline.js';
import { collectItems, type Item, indexItems } from './map.js';
import { operationDocument, providerIdentity } from './operation-document.js';

export interface Environment {
  readonly host: Host;
  readonly executor: Executor;
  readonly store: Store | undefined;
  /** If false, the store is written to but not read. */
  readonly cache: boolean;
  /** Whether a cached artifact that no node or output needs may stay unread. */
  readonly lazyBlobs: boolean;
  /** The most nodes that run at a time. */
  readonly jobs: number;
  readonly signal?: AbortSignal;
}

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
  readonly source: SourceRef;
  readonly gathers: readonly PortRef[] | undefined;
  readonly log: NodeLog;
}

export type NodeState = SkippedNode | FinishedNode;

export const isFinished = (state: NodeState): state is FinishedNode => 'outcome' in state;

const hasNoAnswer = (state: NodeState) => !isFinished(state) || state.refusal !== undefined;
const isIndex = ({ items, inputs }: PlannedNode) => items !== undefined && !inputs.index;

const NO_SOURCE: SourceRef = { id: 'none', revision: 'none' };

function sourceOf(upstream: readonly FinishedNode[]): SourceRef {
  const distinct = sortedUnique(
    upstream.flatMap(({ source }) => (source === NO_SOURCE ? [] : [canonicalJson(source)])),
  );
  if (distinct.length > 1) return { id: 'several', revision: digestJson(distinct) };
  return distinct[0] ? JSON.parse(distinct[0]) : NO_SOURCE;
}

/** Takes each node of a plan from the cache or to the executor, and carries incompleteness downstream. */
export class Scheduler {
  readonly #plan: Plan;
  readonly #environment: Environment;
  readonly #states = new Map<string, NodeState>();
  readonly #versions = new Map<ToolName, Promise<string>>();
  readonly #failure = new AbortController();
  #preloading: NodeJS.Timeout | undefined;

  constructor(plan: Plan, environment: Environment) {
    this.#plan = plan;
    this.#environment = environment;
  }

  /** Starts each node once its inputs are there. The first error stops the others. */
  async run(): Promise<NodeState[]> {
    const inTurn = pLimit(this.#environment.jobs);
    const visits = new Map<string, Promise<void>>();
    for (const node of this.#plan.nodes) {
      const visit = async () => {
        const awaited = [node.inputs, ...(node.items ?? []).map(({ outputs }) => outputs)].flatMap(Object.values);
        await Promise.all(awaited.map((from) => visits.get(from.node)));
        this.#states.set(node.id, await inTurn(() => this.#visit(node)));
      };
      visits.set(node.id, visit());
    }
    try {
      await Promise.all(visits.values());
    } catch (error) {
      this.#failure.abort(error);
      await Promise.allSettled(visits.values());
      throw error;
    } finally {
      clearTimeout(this.#preloading);
    }
    return this.#plan.nodes.map(({ id }) => this.#states.get(id)!);
  }

  #statesAt(ports: readonly PortRef[]): NodeState[] {
    return ports.map((from) => this.#states.get(from.node)!);
  }

  /** The ports of a map's items that gave every output. */
  #gathered({ items = [] }: PlannedNode): PortRef[] {
    return items
      .map(({ outputs }) => Object.values(outputs))
      .filter((ports) => !this.#statesAt(ports).some(hasNoAnswer))
      .flat();
  }

  #itemsOf(node: PlannedNode): Item[] {
    return node.items!.map(({ key, outputs }) => {
      let state = this.#statesAt(Object.values(outputs)).find(hasNoAnswer);
      while (state && !isFinished(state)) state = this.#statesAt(Object.values(state.node.inputs)).find(hasNoAnswer);
      if (state) return { key, refusal: state.refusal! };
      return {
        key,
        outputs: mapValues(
          outputs,
          (from) => (this.#states.get(from.node) as FinishedNode).outcome.outputs[from.port]!,
        ),
      };
    });
  }

  async #visit(node: PlannedNode): Promise<NodeState> {
    const upstream = this.#statesAt(isIndex(node) ? this.#gathered(node) : Object.values(node.inputs));
    const blocker = upstream.find(hasNoAnswer);
    if (!blocker) return this.#finish(node, upstream as FinishedNode[]);
    const skippedBecause = isFinished(blocker)
      ? `${blocker.node.id} gave no answer (${blocker.refusal!.reason})`
      : blocker.skippedBecause;
    return { node, skippedBecause, log: { id: node.id, how: 'skipped', wall_ms: 0, key: null } };
  }

  async #finish(node: PlannedNode, upstream: readonly FinishedNode[]): Promise<FinishedNode> {
    const { host, signal, store, cache, lazyBlobs } = this.#environment;
    const { contract, implementation } = node.operation;
    const started = elapsedMs();
    const operation = operationDocument(node);
    const provider = providerIdentity(contract, host);
    const limits = nodeLimits(node, this.#plan.limits);
    const tools: Record<string, string | null> = Object.fromEntries((contract.tools ?? []).map((tool) => [tool, null]));
    const inputs = mapValues(node.inputs, (from) => {
      const { outcome, completeness } = this.#states.get(from.node) as FinishedNode;
      return { artifact: outcome.outputs[from.port]!, completeness };
    });
    let key: ActionKey = {
      operation: operation.operation,
      implementation,
      provider: provider.semantic_digest,
      tools,
      parameters: node.parameters,
      limits: limits.effective,
      inputs: mapValues(inputs, ({ artifact, completeness }) => ({
        artifact_id: artifact.info.artifact_id,
        completeness,
      })),
    };

    // An index has no inputs to be cached by.
    const isProbe = contract.execution === 'probe' || isIndex(node);
    let how: NodeLog['how'] = isProbe ? 'probed' : cache ? 'computed' : 'uncached';
    let outcome: Outcome;
    let refusal: Refusal | undefined;
    try {
      outcome = await withDeadline(limits.effective.max_time_ms, [signal, this.#failure.signal], async (stop) => {
        const artifacts = Object.values(inputs).map(({ artifact }) => artifact);
        // A probe with no input is cached by nothing, so it need not wait to hear which tools it has.
        const early = isProbe && artifacts.length === 0 ? this.#execute(node, key, artifacts, stop) : undefined;
        early?.catch(() => undefined);
        for (const tool of contract.tools ?? []) tools[tool] = await this.#version(tool, stop);
        if (!early) key = { ...key, ...(await this.#repositoryOf(node, stop)) };
        const cached = store && how === 'computed' ? recall(store, key, node.outputTypes, lazyBlobs) : undefined;
        if (cached) how = 'reused';
        return cached ?? early ?? this.#execute(node, key, artifacts, stop);
      });
      if (store && (how === 'computed' || how === 'uncached')) await remember(store, key, outcome);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
      outcome = { outputs: {}, omissions: error.omissions, consumption: {} };
    }

    const omissions = [...new Set([...upstream.flatMap((state) => state.omissions), ...outcome.omissions])];
    return {
      ...{ node, operation, provider, limits, tools, outcome, refusal, omissions },
      gathers: isIndex(node) ? this.#gathered(node) : undefined,
      completeness: refusal?.completeness ?? completenessOf(omissions),
      source: (isProbe && outcome.source) || sourceOf(upstream),
      log: { id: node.id, how, wall_ms: Math.round(elapsedMs() - started), key },
    };
  }

  async #repositoryOf({ id, operation }: PlannedNode, signal: AbortSignal): Promise<Pick<ActionKey, 'repository'>> {
    const reader = operation.contract.tools
      ?.map((name) => this.#environment.host.tools[name])
      .find((it) => it.repository);
    return reader ? { repository: await reader.repository!(signal, itemOf(id)) } : {};
  }

  #version(tool: ToolName, signal: AbortSignal): Promise<string> {
    const version = this.#versions.get(tool) ?? this.#environment.host.tools[tool].version(signal);
    this.#versions.set(tool, version);
    return version;
  }

  #execute(node: PlannedNode, key: ActionKey, inputs: readonly Artifact[], signal: AbortSignal): Promise<Outcome> {
    const action = { ...key, outputTypes: node.outputTypes, item: itemOf(node.id) };
    if (isIndex(node)) return indexItems(action, this.#itemsOf(node), Object.keys(node.map!.outputs));
    if (node.items) return collectItems(action, inputs[0]!, this.#itemsOf(node));
    if (node.operation.contract.execution === 'exact_read') this.#preloadAfter(node);
    const artifact = (id: string) => inputs.find(({ info }) => info.artifact_id === id)!;
    return this.#environment.executor.execute(action, artifact, signal);
  }

  /** A read that misses the cache mostly waits on a process, and what follows it will likely miss too. */
  #preloadAfter(node: PlannedNode): void {
    const { nodes } = this.#plan;
    const later = nodes.slice(nodes.indexOf(node) + 1).flatMap(({ operation }) => operation.contract.tools ?? []);
    this.#preloading ??= setTimeout(() => {
      // A failure surfaces where the library is used.
      loadArrow().catch(() => undefined);
      try {
        for (const tool of new Set(later)) this.#environment.host.tools[tool].check?.();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }, 15);
  }
}
