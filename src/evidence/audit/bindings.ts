import { digestJson, hasOwnId } from '../../kernel/core/digest.js';
import { canonicalJson, own, sameJson } from '../../kernel/core/json.js';
import { sortedUnique } from '../../kernel/core/order.js';
import { type RunNode, type RunRecord, runCompleteness, splitPort } from '../../kernel/documents/run.js';
import type { Completeness, Manifests, Omission } from '../../kernel/rey/documents.js';
import { logicalBytes } from '../../kernel/rey/rules.js';
import { campaignId } from '../../kernel/runtime/manifests.js';
import type { FindingState } from '../../kernel/types/finding.js';
import { operationName } from '../../kernel/types/operation.js';

const STATES: Record<Completeness, readonly FindingState[]> = {
  complete: ['QUALIFYING_RELATIONSHIP_OBSERVED', 'MINED_NO_QUALIFYING_RELATIONSHIP'],
  truncated: ['QUALIFYING_RELATIONSHIP_OBSERVED', 'NOT_MINED'],
  partial: ['QUALIFYING_RELATIONSHIP_OBSERVED', 'NOT_MINED'],
  unavailable: ['NOT_MINED'],
  unsupported: ['NOT_MINED'],
  failed: ['EVIDENCE_UNAVAILABLE'],
};

/** What is wrong, for each check that does not hold. */
const broken = (checks: Record<string, boolean>) => Object.keys(checks).filter((problem) => !checks[problem]);
const spelled = (omissions: readonly Omission[]) => sortedUnique(omissions.map((omission) => canonicalJson(omission)));

function upstreamOf(node: RunNode, { manifests }: RunRecord) {
  return Object.entries(node.inputs).map(([port_id, from]) => {
    const [id, port] = splitPort(from);
    const result = own(manifests, id)?.result;
    return { port_id, result, ref: result?.outputs.find((output) => output.port_id === port) };
  });
}

function hasAditsEdges({ request, result }: Manifests): boolean {
  return result.outputs.every(({ artifact_id, source_id: id, source_revision: revision }) => {
    const has = (kind: string, dependency: string) =>
      result.dependencies.some(
        (edge) => edge.artifact_id === artifact_id && edge.kind === kind && edge.dependency_id === dependency,
      );
    return (
      request.inputs.every((input) => has('input_artifact', input.artifact_id)) &&
      has('source_revision', digestJson({ id, revision })) &&
      has('parameter_set', digestJson(request.parameters)) &&
      has('effective_limits', digestJson(request.effective_limits))
    );
  });
}

/** Whether a node's documents, each valid alone, belong to this run and to the nodes upstream. */
export function nodeProblems(node: RunNode, record: RunRecord): string[] {
  const { run, manifests } = record;
  const upstream = upstreamOf(node, record);
  const documents = own(manifests, node.id);
  if (!documents) return broken({ 'was skipped, though it had every input': upstream.some(({ ref }) => !ref) });

  const { operation, request, result } = documents;
  const { context } = request;
  const sources = Object.values(manifests).flatMap((it) =>
    it.result.outputs.map((ref) => ({ id: ref.source_id, revision: ref.source_revision })),
  );
  const carried = [...Object.values(node.inputs), ...(node.gathers ?? [])];
  const inherited = carried.flatMap((from) => own(manifests, splitPort(from)[0])?.result.omissions ?? []);
  const listed = run.omissions.filter((it) => it.node === node.id).map(({ node: _, ...omission }) => omission);
  const asked = (limit: string) => own(run.limits, `${node.id}.${limit}`) ?? own(run.limits, limit);
  return broken({
    'has another result than run.json names': node.result_id === result.result_id,
    'has another completeness than run.json says': node.completeness === result.completeness,
    'has another operation than run.json names': node.operation === operationName(operation.operation),
    'has other outputs than run.json names': sameJson(
      node.outputs,
      Object.fromEntries(result.outputs.map((ref) => [ref.port_id, ref.artifact_id])),
    ),
    'belongs to another node or workload':
      context.graph_node_id === node.id && sameJson(context.workload, run.workload),
    'belongs to other parameters or sources':
      context.scenario !== null || context.campaign_id === campaignId(run.workload, run.parameters, sources),
    'asks for other limits than run.json': Object.entries(request.requested_limits).every(
      ([limit, value]) => (asked(limit) ?? value) === value,
    ),
    'names another capability snapshot': request.capability_snapshot_id === run.capabilities.snapshot_id,
    'has inputs that are not the outputs upstream':
      request.inputs.length === upstream.length &&
      upstream.every(
        ({ port_id, ref }) =>
          ref &&
          sameJson(
            { ...ref, port_id },
            request.inputs.find((input) => input.port_id === port_id),
          ),
      ),
    'does not carry the omissions of itself and its inputs': sameJson(
      spelled(result.omissions),
      spelled([...inherited, ...listed]),
    ),
    'lacks an edge to an input, the source, the parameters or the limits': hasAditsEdges(documents),
    'miscounts the bytes that it read or wrote':
      result.consumption.bytes_read === logicalBytes(request.inputs) &&
      result.consumption.bytes_written === logicalBytes(result.outputs),
  });
}

/** Whether the summary in `run.json` follows from its nodes. */
export function summaryProblems({ run, manifests }: RunRecord): string[] {
  const artifacts = Object.values(manifests).flatMap(({ result }) => result.outputs.map((ref) => ref.artifact_id));
  const state = run.finding?.state;
  return broken({
    'has a capability snapshot whose id is not its digest': hasOwnId('snapshot_id', run.capabilities),
    "has a completeness that is not its worst node's": run.completeness === runCompleteness(run.nodes),
    'lists an omission of no node': run.omissions.every(({ node }) => own(manifests, node)),
    'lists other artifacts than its nodes made': sameJson(
      sortedUnique(artifacts),
      sortedUnique(Object.keys(run.artifact_files)),
    ),
    'has an output that comes from no port': Object.keys(run.outputs).every((name) =>
      run.output_ports.some((it) => it.name === name),
    ),
    'has a finding that its completeness does not bear out':
      state === undefined || STATES[run.completeness].includes(state),
  });
}
