import { withId } from '../core/digest.js';
import { mapValues } from '../core/json.js';
import { sortedUnique } from '../core/order.js';
import { withNumbers } from '../documents/floats.js';
import {
  type CapabilitySnapshot,
  itemOf,
  type NodeLog,
  type OutputValue,
  type RunDocument,
  type RunNode,
  type RunRecord,
  runCompleteness,
} from '../documents/run.js';
import { holds, say } from '../documents/sentences.js';
import { type Artifact, asOutput, floatColumnsOf, type Value } from '../frames/artifact.js';
import type { Plan } from '../graph/plan.js';
import type { Completeness, Identity, Manifests } from '../rey/documents.js';
import { type Finding, minedFinding, refusedFinding } from '../types/finding.js';
import { operationName } from '../types/operation.js';
import { type AnsweredNode, findCuts } from './cuts.js';
import type { Environment } from './environment.js';
import { type Grounds, sealManifests } from './manifests.js';
import { type FinishedNode, isFinished, type NodeState } from './node-state.js';
import { Scheduler } from './scheduler.js';

export interface Execution extends RunRecord {
  /** The workload's outputs, less those of nodes that gave no answer. */
  readonly outputs: Readonly<Record<string, Value>>;
  /** Every node's outputs. */
  readonly artifacts: readonly Artifact[];
  readonly nodeLogs: readonly NodeLog[];
}

export interface RunContext {
  readonly qualification: RunDocument['qualification'];
  readonly scenario: Identity | null;
  /** What it is mined for, if that is a row of the frontier. */
  readonly frontier?: Grounds;
}

function snapshotOf(states: readonly FinishedNode[]): CapabilitySnapshot {
  const versions: Record<string, string | null> = Object.assign({}, ...states.map(({ tools }) => tools));
  const tools = sortedUnique(Object.keys(versions)).map((id) => ({ id, version: versions[id] ?? null }));
  return withId('snapshot_id', { schema: 'adit.capability-snapshot.v1', tools });
}

function summarize(state: NodeState, manifests: Manifests | undefined): RunNode {
  const { id, operation, inputs } = state.node;
  const common = {
    id,
    operation: operationName(operation.contract),
    inputs: mapValues(inputs, ({ node, port }) => `${node}.${port}`),
  };
  if (!isFinished(state))
    return { ...common, result_id: null, completeness: null, skipped_because: state.skippedBecause };
  return {
    ...common,
    ...(state.gathers && { gathers: state.gathers.map(({ node, port }) => `${node}.${port}`) }),
    result_id: manifests!.result.result_id,
    completeness: state.completeness,
    outputs: mapValues(state.outcome.outputs, ({ info }) => info.artifact_id),
    ...(state.refusal && { refusal: { reason: state.refusal.reason, detail: state.refusal.message } }),
  };
}

function asAnswered({ node, outcome }: FinishedNode): AnsweredNode {
  return { ...node, cuts: node.operation.contract.cuts, artifacts: outcome.outputs };
}

function findingOf(
  plan: Plan,
  states: readonly FinishedNode[],
  completeness: Completeness,
  outputs: object,
): Finding | null {
  const { finding } = plan.workload.source.value;
  if (!finding) return null;
  const refusal = states.find((state) => state.completeness === completeness && !itemOf(state.node.id))?.refusal;
  if (refusal) return refusedFinding(completeness, refusal.reason, refusal.message);
  const scope = { ...outputs, parameters: plan.parameters };
  const found = holds(scope, finding.when ?? Object.keys(plan.workload.outputs)[0]!);
  return minedFinding(found, completeness, say(found ? finding.found : finding.empty, scope).join(' '));
}

/** Runs a plan. What it returns, the logs apart, is the same whatever the cache held. */
export async function executePlan(plan: Plan, environment: Environment, context: RunContext): Promise<Execution> {
  const states = await new Scheduler(plan, environment).run();
  const finished = states.filter(isFinished);
  const capabilities = snapshotOf(finished);
  const manifests = sealManifests(plan, finished, capabilities.snapshot_id, context);
  const artifacts = finished.flatMap(({ outcome }) => Object.values(outcome.outputs));
  const completeness = runCompleteness(finished.map(({ node, completeness }) => ({ id: node.id, completeness })));

  const outputs: Record<string, Value> = {};
  const rows: Record<string, OutputValue> = {};
  for (const [name, { node, port }] of Object.entries(plan.workload.outputs)) {
    const artifact = finished.find((state) => state.node.id === node)?.outcome.outputs[port];
    const value = await artifact?.value();
    const json = asOutput(value, artifact?.info.artifact_id);
    if (json) [outputs[name], rows[name]] = [value!, json];
  }

  const listed = { outputs: rows, ...floatColumnsOf(outputs) };
  const output_ports = Object.entries(plan.workload.outputs).map(([name, from]) => ({ name, ...from }));
  const run: RunDocument = withId('run_id', {
    schema: 'adit.run.v1',
    workload: plan.workload.identity,
    qualification: context.qualification,
    parameters: plan.parameters,
    limits: plan.limits,
    capabilities,
    completeness,
    omissions: finished.flatMap(({ node, outcome }) => outcome.omissions.map((it) => ({ node: node.id, ...it }))),
    cuts: await findCuts(finished.map(asAnswered), plan.workload.parameters, output_ports),
    finding: findingOf(plan, finished, completeness, withNumbers(listed).outputs),
    nodes: states.map((state) => summarize(state, manifests[state.node.id])),
    output_ports,
    ...listed,
    artifact_files: Object.fromEntries(artifacts.map(({ info }) => [info.artifact_id, info.sha256])),
  });
  return { run, manifests, outputs, artifacts, nodeLogs: states.map(({ log }) => log) };
}
