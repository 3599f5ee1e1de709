import { type Digest, digestJson } from '../core/digest.js';
import { AditError } from '../core/errors.js';
import { canonicalJson, type JsonObject } from '../core/json.js';
import { sortedUnique } from '../core/order.js';
import type { Plan } from '../graph/plan.js';
import {
  type ArtifactRef,
  COUNTERS,
  type Counters,
  type Dependency,
  type Identity,
  type Manifests,
} from '../rey/documents.js';
import { identityOf } from '../rey/framing.js';
import { logicalBytes } from '../rey/rules.js';
import { sealRequest, sealResult } from '../rey/seal.js';
import { ManifestViolation } from '../rey/violation.js';
import { encodingOf, typeIdentity } from '../types/data-types.js';
import type { SourceRef } from './actions/action.js';
import type { FinishedNode } from './node-state.js';
import { reyParameters } from './operation-document.js';

function refTo(state: FinishedNode, port: string, port_id = port): ArtifactRef {
  const type = state.node.outputTypes[port]!;
  const { artifact_id, logical_bytes } = state.outcome.outputs[port]!.info;
  return {
    port_id,
    artifact_id,
    ...encodingOf(type),
    schema: typeIdentity(type),
    provider: state.provider,
    source_id: state.source.id,
    source_revision: state.source.revision,
    logical_bytes,
  };
}

function lineageOf({ operation, provider, tools }: FinishedNode): Manifests['result']['lineage'] {
  const used = Object.entries(tools).flatMap(([tool, version]) =>
    version === null ? [] : [{ kind: 'tool' as const, identity: identityOf(`${tool}@${version}`, 1, version) }],
  );
  return [
    { kind: 'implementation' as const, identity: operation.implementation },
    { kind: 'provider' as const, identity: provider },
    ...used,
  ].map((entry) => ({ ...entry, execution_id: null }));
}

type Context = Omit<Manifests['request']['context'], 'graph_node_id'>;
export type Grounds = Pick<Context, 'frontier_row_ids' | 'delta_ids'>;

function sealNode(
  state: FinishedNode,
  all: ReadonlyMap<string, FinishedNode>,
  context: Context,
  snapshot: Digest,
): Manifests {
  const { node, operation, outcome, limits } = state;
  const inputs = Object.entries(node.inputs).map(([port, from]) => refTo(all.get(from.node)!, from.port, port));
  const request = sealRequest(operation, {
    context: { ...context, graph_node_id: node.id },
    provider: state.provider,
    capability_snapshot_id: snapshot,
    inputs,
    parameters: reyParameters(node.operation.contract, node.parameters),
    requested_limits: limits.requested,
    effective_limits: limits.effective,
  });

  const outputs = Object.keys(outcome.outputs).map((port) => refTo(state, port));
  const causes: Omit<Dependency, 'artifact_id'>[] = [
    ...inputs.map(({ artifact_id }) => ({ kind: 'input_artifact' as const, dependency_id: artifact_id })),
    { kind: 'source_revision', dependency_id: digestJson(state.source) },
    { kind: 'parameter_set', dependency_id: digestJson(request.parameters) },
    { kind: 'effective_limits', dependency_id: digestJson(limits.effective) },
  ];
  const result = sealResult(operation, request, {
    completeness: state.completeness,
    outputs,
    lineage: lineageOf(state),
    dependencies: outputs.flatMap(({ artifact_id }) => causes.map((cause) => ({ artifact_id, ...cause }))),
    omissions: state.omissions,
    consumption: {
      ...(Object.fromEntries(COUNTERS.map((name) => [name, outcome.consumption[name] ?? 0])) as Counters),
      bytes_read: logicalBytes(inputs),
      bytes_written: logicalBytes(outputs),
      observed_time_ms: null,
    },
  });
  return { operation, request, result };
}

export function campaignId(workload: Identity, parameters: JsonObject, sources: readonly SourceRef[]): Digest {
  return digestJson({ workload, parameters, sources: sortedUnique(sources.map((source) => canonicalJson(source))) });
}

/** Written once every node has ended, because the campaign and the snapshot cover what the probes found. */
export function sealManifests(
  plan: Plan,
  states: readonly FinishedNode[],
  snapshot: Digest,
  { scenario, frontier }: { scenario: Identity | null; frontier?: Grounds },
) {
  const { identity: workload, graph } = plan.workload;
  const answered = states.filter(({ refusal }) => !refusal);
  const context: Context = {
    workload,
    graph,
    scenario,
    campaign_id: scenario
      ? null
      : campaignId(
          workload,
          plan.parameters,
          answered.map(({ source }) => source),
        ),
    space: identityOf('adit.space', 1, canonicalJson(sortedUnique(states.map(({ source }) => source.id)))),
    active_transition_id: null,
    rationale: frontier ? 'frontier' : 'workload_graph',
    frontier_row_ids: sortedUnique(frontier?.frontier_row_ids ?? []),
    delta_ids: sortedUnique(frontier?.delta_ids ?? []),
  };
  const byId = new Map(states.map((state) => [state.node.id, state]));
  const manifests: Record<string, Manifests> = {};
  for (const state of states) {
    try {
      manifests[state.node.id] = sealNode(state, byId, context, snapshot);
    } catch (error) {
      if (!(error instanceof ManifestViolation)) throw error;
      const hint =
        error.rule === 'over_limit' ? 'Raise that --limit, or leave it out.' : 'This is a bug in its operation.';
      throw new AditError(`node "${state.node.id}" can have no valid manifest: its ${error.message}`, hint);
    }
  }
  return manifests;
}
