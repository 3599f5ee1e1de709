import { shortId } from '../../kernel/core/digest.js';
import { canonicalJson, type Json, type JsonObject, mapValues, own, sameJson } from '../../kernel/core/json.js';
import type { ActionKey, NodeLog, RunDocument, RunLog, RunRecord } from '../../kernel/documents/run.js';
import { consentIn } from '../../kernel/graph/consent.js';
import { nodeLimits, type Plan } from '../../kernel/graph/plan.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import { withDeadline } from '../../kernel/runtime/deadline.js';
import type { Environment } from '../../kernel/runtime/environment.js';
import { type FinishedNode, isFinished } from '../../kernel/runtime/node-state.js';
import { operationDocument, reyParameters } from '../../kernel/runtime/operation-document.js';
import { Scheduler } from '../../kernel/runtime/scheduler.js';
import { Refusal } from '../../kernel/types/refusal.js';

const TOOL_TIME_MS = 60_000;

/** `edge` is one of Rey's dependency kinds, or `workload`. */
export type StaleEdge = { readonly node: string; readonly edge: string; readonly detail: string };

function changes(what: string, before: JsonObject, after: JsonObject): string[] {
  const show = (value: Json | undefined) =>
    value === undefined || value === null ? 'none' : typeof value === 'string' ? value : canonicalJson(value);
  return Object.keys({ ...before, ...after })
    .filter((name) => !sameJson(own(before, name), own(after, name)))
    .map((name) => `${what} ${name} changed from ${show(own(before, name))} to ${show(own(after, name))}`);
}

/** Runs just the probes, which is all that it takes to know whether the sources have moved. */
async function probeAgain(plan: Plan, environment: Environment): Promise<FinishedNode[]> {
  const probes: PlannedNode[] = [];
  for (const node of plan.nodes) {
    const fedByProbes = Object.values(node.inputs).every((from) => probes.some(({ id }) => id === from.node));
    const { execution, parameters } = node.operation.contract;
    // The consent was for that run.
    if (execution === 'probe' && fedByProbes && !consentIn(parameters, node.parameters)) probes.push(node);
  }
  return (await new Scheduler({ ...plan, nodes: probes }, environment).run()).filter(isFinished);
}

function sourceChange({ result }: RunRecord['manifests'][string], now: FinishedNode): string[] {
  const [was] = result.outputs;
  if (!was) return now.refusal ? [] : ['the source can be read now'];
  if (now.refusal) return [`the source can no longer be read (${now.refusal.reason})`];
  if (
    result.outputs.every(({ port_id, artifact_id }) => now.outcome.outputs[port_id]?.info.artifact_id === artifact_id)
  )
    return [];
  const moved = was.source_revision !== now.source.revision;
  return [
    moved
      ? `the source moved from ${shortId(was.source_revision)} to ${shortId(now.source.revision)}`
      : `files that it read have changed (node ${now.node.id})`,
  ];
}

async function toolVersions({ operation }: PlannedNode, { host, signal }: Environment): Promise<JsonObject> {
  const versions = (operation.contract.tools ?? []).map(async (tool) => {
    const version = await withDeadline(TOOL_TIME_MS, [signal], (stop) => host.versionOf(tool, stop)).catch((error) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
    return [tool, version] as const;
  });
  return Object.fromEntries(await Promise.all(versions));
}

/** Each edge along which a run differs from what the same request would be today. The parameters `aside` may differ. */
export async function staleEdges(
  { run, manifests }: RunRecord,
  plan: Plan,
  environment: Environment,
  aside: readonly string[] = [],
): Promise<StaleEdge[]> {
  const edges: StaleEdge[] = [];
  if (!sameJson(run.workload, plan.workload.identity))
    edges.push({ node: '-', edge: 'workload', detail: 'the workload changed' });
  const probed = await probeAgain(plan, environment);
  for (const node of plan.nodes) {
    const documents = own(manifests, node.id);
    if (!documents) continue;
    const { operation, request } = documents;
    const { contract } = node.operation;
    const add = (edge: string, details: readonly string[]) =>
      edges.push(...details.map((detail) => ({ node: node.id, edge, detail })));
    const unless = (same: boolean, detail: string) => (same ? [] : [detail]);
    const values = (parameters: typeof request.parameters) =>
      mapValues(parameters, ({ value }, name) => (aside.includes(name) ? null : value));
    const tools = await toolVersions(node, environment);
    const toolsThen = mapValues(
      tools,
      (_, tool) => run.capabilities.tools.find(({ id }) => id === tool)?.version ?? null,
    );
    const probe = probed.find((state) => state.node === node);

    add('source_revision', probe ? sourceChange(documents, probe) : []);
    add(
      'parameter_set',
      changes('parameter', values(request.parameters), values(reyParameters(contract, node.parameters))),
    );
    add('effective_limits', changes('limit', request.effective_limits, nodeLimits(node, plan.limits).effective));
    add('capability_snapshot', changes('tool', toolsThen, tools));
    const sameCode = sameJson(operation.implementation, operationDocument(node).implementation);
    add('implementation_revision', unless(sameCode, `the implementation of ${contract.id} changed`));
    add(
      'provider_revision',
      unless(sameJson(request.provider, environment.host.providerOf(contract)), "adit's own code changed"),
    );
  }
  return edges;
}

function keyChanges(before: ActionKey, after: ActionKey): string[] {
  const sameCode = before.implementation === after.implementation && before.provider === after.provider;
  return [
    ...Object.keys(after.inputs).flatMap((port) =>
      sameJson(before.inputs[port], after.inputs[port]) ? [] : [`input ${port} changed`],
    ),
    ...changes('parameter', before.parameters, after.parameters),
    ...changes('limit', before.limits, after.limits),
    ...changes('tool', before.tools, after.tools),
    ...(before.repository === after.repository ? [] : ['it read another repository']),
    ...(sameCode ? [] : ['the implementation changed']),
  ];
}

function whyItRan({ how, key }: NodeLog, earlier: NodeLog | undefined): string {
  if (how === 'probed') return 'a probe always runs';
  if (how === 'uncached') return 'the cache was bypassed';
  if (how === 'reused') return 'its inputs, parameters, limits, tools and code were in the cache';
  if (!earlier?.key || !key) return 'it had not run here before';
  return keyChanges(earlier.key, key).join('; ') || 'the cache had no sound entry for it';
}

/** Why each node ran or was reused: its cache key, against its key in the execution before. */
export function explainNodes(run: RunDocument, log: RunLog | undefined, previous: RunLog | undefined) {
  return run.nodes.map(({ id, skipped_because }) => {
    const [now, earlier] = [log, previous].map((it) => it?.nodes.find((node) => node.id === id));
    if (skipped_because) return { node: id, was: 'skipped', wall_ms: null, why: skipped_because };
    if (!now) return { node: id, was: 'unknown', wall_ms: null, why: 'this copy of the run has no log' };
    return {
      node: id,
      was: now.how === 'reused' ? 'reused' : 'run',
      wall_ms: now.wall_ms,
      why: whyItRan(now, earlier),
    };
  });
}
