import { elapsedMs } from '../core/clock.js';
import { AditError } from '../core/errors.js';
import { mapValues, own, sameJson } from '../core/json.js';
import { type ActionKey, itemOf, type NodeLog } from '../documents/run.js';
import { type Artifact, loadArrow } from '../frames/artifact.js';
import type { Frame } from '../frames/frame.js';
import { nodeLimits, type Plan } from '../graph/plan.js';
import type { PlannedNode } from '../graph/typing.js';
import type { Completeness } from '../rey/documents.js';
import { completenessOf, omission } from '../types/completeness.js';
import { isOpen } from '../types/data-types.js';
import { Refusal } from '../types/refusal.js';
import { type Action, type Executor, type SourceRef, toListed } from './action.js';
import { type ActionCache, recall, remember } from './cache.js';
import { withDeadline } from './deadline.js';
import { HeldArtifacts } from './exchange.js';
import type { Host } from './host.js';
import { collectItems, type Item, indexItems, isIndex } from './map.js';
import { fromNoAnswer } from './no-answer.js';
import { distinctSources, type FinishedNode, sourceOf } from './node-state.js';
import { operationDocument } from './operation-document.js';
import type { Outcome } from './seal.js';
import { Turn } from './turn.js';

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

/** A node whose turn has come, with what the nodes before it gave. */
export interface ReadyNode {
  readonly node: PlannedNode;
  readonly upstream: readonly FinishedNode[];
  readonly inputs: Readonly<Record<string, { readonly artifact: Artifact; readonly completeness: Completeness }>>;
  /** For a map's index and its collector. */
  readonly items: readonly Item[] | undefined;
}

/** Long enough for a read to have started its process. */
const PRELOAD_AFTER_MS = 15;

/** A map's index lists results that already exist, so caching it would save nothing. */
const alwaysRuns = (node: PlannedNode) => node.operation.contract.execution === 'probe' || isIndex(node);

/** What a map's items pinned lies in their repositories, and not in the run's own. */
function sourcesOf({ upstream, items }: ReadyNode): SourceRef[] {
  return items ? [] : distinctSources(upstream.flatMap(({ sources }) => sources));
}

function actionFor({ node, inputs }: ReadyNode, key: ActionKey, sources: readonly SourceRef[]): Action {
  return {
    key,
    repository: { name: itemOf(node.id) ?? null, sources },
    inputs: Object.entries(inputs).map(([port, { artifact }]) => {
      return { port, type: toListed(node.inputTypes[port]!), info: artifact.info };
    }),
    outputs: Object.entries(node.outputTypes).map(([port, type]) => ({ port, type: toListed(type) })),
  };
}

/** The node with the type that each of its open outputs turned out to have. */
async function withFoundTypes(node: PlannedNode, { outputs }: Outcome): Promise<PlannedNode> {
  let found = node;
  for (const [port, artifact] of Object.entries(outputs)) {
    if (!isOpen(node.outputTypes[port]!)) continue;
    const { type } = (await artifact.value()) as Frame;
    found = { ...found, outputTypes: { ...found.outputTypes, [port]: type } };
  }
  return found;
}

/** Takes the nodes of one run from the cache, or to the executor. */
export class Visitor {
  readonly #plan: Plan;
  readonly #environment: Environment;
  readonly #failure: AbortSignal;
  #preloading: NodeJS.Timeout | undefined;

  /** `failure` is aborted when the run cannot go on. */
  constructor(plan: Plan, environment: Environment, failure: AbortSignal) {
    this.#plan = plan;
    this.#environment = environment;
    this.#failure = failure;
  }

  close(): void {
    clearTimeout(this.#preloading);
  }

  async visit(ready: ReadyNode): Promise<Omit<FinishedNode, 'gathers'>> {
    const { node, upstream } = ready;
    const started = elapsedMs();
    const operation = operationDocument(node);
    const provider = this.#environment.host.providerOf(node.operation.contract);
    const limits = nodeLimits(node, this.#plan.limits);
    const { key, how, outcome, refusal } = await this.#answer(ready, {
      operation: operation.operation,
      implementation: node.operation.implementation,
      provider: provider.semantic_digest,
      tools: Object.fromEntries((node.operation.contract.tools ?? []).map((tool) => [tool, null])),
      parameters: node.parameters,
      limits: limits.effective,
      inputs: mapValues(ready.inputs, ({ artifact, completeness }) => ({
        artifact_id: artifact.info.artifact_id,
        completeness,
      })),
    });

    const omissions = [...new Set([...upstream.flatMap((state) => state.omissions), ...outcome.omissions])];
    const pinned = alwaysRuns(node) ? outcome.source : undefined;
    const found = await withFoundTypes(node, outcome);
    return {
      node: found,
      operation: found === node ? operation : operationDocument(found),
      provider,
      limits,
      tools: key.tools,
      outcome,
      refusal,
      omissions,
      completeness: refusal ? this.#kindOf(node, refusal).completeness : completenessOf(omissions),
      source: pinned ?? sourceOf(upstream),
      sources: pinned ? [pinned] : sourcesOf(ready),
      log: { id: node.id, how, wall_ms: Math.round(elapsedMs() - started), key },
    };
  }

  /** `start` still lacks the tools' versions and the repository. The key that is returned has as many as were found. */
  async #answer(ready: ReadyNode, start: ActionKey): Promise<Step> {
    const known = this.#environment.known?.(ready.node);
    if (known instanceof Refusal) return this.#refused(ready.node, start, 'probed', known);
    if (known && sameJson({ ...known.key, tools: start.tools, repository: undefined }, start)) return known;
    const { host, signal, store, cache, lazyBlobs } = this.#environment;
    const { node } = ready;
    const { contract } = node.operation;
    let key = start;
    let how: NodeLog['how'] = alwaysRuns(node) ? 'probed' : cache ? 'computed' : 'uncached';

    const turn = new Turn();

    const work = async (stop: AbortSignal) => {
      // A probe with no input is cached by nothing, so it need not wait to hear which tools it has.
      const early = how === 'probed' && Object.keys(node.inputs).length === 0 && this.#execute(ready, key, stop);
      if (early) early.catch(() => undefined);
      for (const tool of contract.tools ?? [])
        key = { ...key, tools: { ...key.tools, [tool]: await host.versionOf(tool, stop) } };
      if (early) return early;
      key = { ...key, repository: await host.repositoryOf(contract, itemOf(node.id) ?? null, stop) };
      if (store && how === 'computed') await turn.take(store, key);
      stop.throwIfAborted();
      const cached = store && how === 'computed' ? await recall(store, key, node.outputTypes, lazyBlobs) : undefined;
      if (cached) how = 'reused';
      return cached ?? this.#execute(ready, key, stop);
    };

    try {
      const outcome = await withDeadline(key.limits.max_time_ms, [signal, this.#failure], work);
      if (store && (how === 'computed' || how === 'uncached')) await remember(store, key, node.outputTypes, outcome);
      return { key, how, outcome, refusal: undefined };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#refused(node, key, how, error);
    } finally {
      turn.end();
    }
  }

  #refused(node: PlannedNode, key: ActionKey, how: Step['how'], refusal: Refusal): Step {
    const own = omission(this.#kindOf(node, refusal).omission, `${refusal.reason}: ${refusal.message}`);
    return { key, how, outcome: { outputs: {}, omissions: [own, ...refusal.also], consumption: {} }, refusal };
  }

  #kindOf({ operation }: PlannedNode, { reason }: Refusal) {
    const { refusals } = this.#environment.host;
    const kind = own(refusals, reason);
    if (kind) return kind;
    throw new AditError(
      `${operation.contract.id} refused for the unknown reason "${reason}"`,
      `Use one of ${Object.keys(refusals).sort().join(', ')}.`,
    );
  }

  async #execute(ready: ReadyNode, key: ActionKey, signal: AbortSignal): Promise<Outcome> {
    const { node, inputs, items } = ready;
    if (items && isIndex(node)) return indexItems(node, items, key.limits);
    if (items) return collectItems(node, inputs.index!.artifact, items, key.limits);
    if (node.operation.contract.execution === 'exact_read') this.#preloadAfter(node);

    const artifacts = new HeldArtifacts(Object.values(inputs).map(({ artifact }) => artifact));
    const result = await this.#environment.executor.execute(actionFor(ready, key, sourcesOf(ready)), artifacts, signal);
    if (result.kind !== 'answer') throw fromNoAnswer(result);
    const outputs: Record<string, Artifact> = {};
    for (const port of Object.keys(node.outputTypes)) outputs[port] = await artifacts.get(result.outputs[port]!);
    return { ...result, outputs };
  }

  /** A read that misses the cache mostly waits on a process, and what follows it will likely miss too. */
  #preloadAfter(node: PlannedNode): void {
    const { nodes } = this.#plan;
    const later = nodes.slice(nodes.indexOf(node) + 1).flatMap(({ operation }) => operation.contract.tools ?? []);
    this.#preloading ??= setTimeout(() => {
      // A failure surfaces where the library is used.
      loadArrow().catch(() => undefined);
      try {
        for (const tool of new Set(later)) this.#environment.host.load(tool);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }, PRELOAD_AFTER_MS);
  }
}
