import { elapsedMs } from '../../core/clock.js';
import { AditError } from '../../core/errors.js';
import { mapValues, own, sameJson } from '../../core/json.js';
import { type ActionKey, itemOf, type NodeLog, wasComputed } from '../../documents/run.js';
import type { Artifact } from '../../frames/artifact.js';
import type { Frame } from '../../frames/frame.js';
import { nodeLimits, type Plan } from '../../graph/plan.js';
import type { PlannedNode } from '../../graph/typing.js';
import { completenessOf, omission } from '../../types/completeness.js';
import { isOpen } from '../../types/data-types.js';
import { Refusal } from '../../types/refusal.js';
import { recall, remember } from '../actions/cache.js';
import { HeldArtifacts } from '../actions/exchange.js';
import { fromNoAnswer } from '../actions/no-answer.js';
import { withDeadline } from '../deadline.js';
import type { Environment, Step } from '../environment.js';
import { collectItems, indexItems, isIndex } from '../map.js';
import { type FinishedNode, sourceOf } from '../node-state.js';
import { operationDocument } from '../operation-document.js';
import type { Outcome } from '../seal.js';
import { Preloader } from './preloader.js';
import type { ReadyNode } from './ready-node.js';
import { actionFor, sourcesOf } from './ready-node.js';
import { Turn } from './turn.js';

/** A map's index lists results that already exist, so caching it would save nothing. */
const alwaysRuns = (node: PlannedNode) => node.operation.contract.execution === 'probe' || isIndex(node);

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
  readonly #preloader: Preloader;

  /** `failure` is aborted when the run cannot go on. */
  constructor(plan: Plan, environment: Environment, failure: AbortSignal) {
    this.#plan = plan;
    this.#environment = environment;
    this.#failure = failure;
    this.#preloader = new Preloader(plan, environment.host);
  }

  close(): void {
    this.#preloader.cancel();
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
      if (store && wasComputed(how)) await remember(store, key, node.outputTypes, outcome);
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
    if (node.operation.contract.execution === 'exact_read') this.#preloader.startAfter(node);

    const artifacts = new HeldArtifacts(Object.values(inputs).map(({ artifact }) => artifact));
    const result = await this.#environment.executor.execute(actionFor(ready, key, sourcesOf(ready)), artifacts, signal);
    if (result.kind !== 'answer') throw fromNoAnswer(result);
    const outputs: Record<string, Artifact> = {};
    for (const port of Object.keys(node.outputTypes)) outputs[port] = await artifacts.get(result.outputs[port]!);
    return { ...result, outputs };
  }
}
