import { isAnswer, isLimit } from '../types/completeness.js';
import { LIMIT_NAMES, type LimitName, type Limits } from '../types/limits.js';
import {
  type ArtifactRef,
  COUNTERS,
  type Completeness,
  type Dependency,
  type Identity,
  INVALIDATIONS,
  type Manifests,
  type Omission,
  type OperationDocument,
  type Port,
  type RequestDocument,
} from './documents.js';
import { OPERATION, REQUEST, RESULT } from './shapes.js';
import { demand } from './violation.js';
import { checkWellFormed } from './well-formed.js';

function sameIdentity(left: Identity | null, right: Identity | null): boolean {
  return (
    left?.id === right?.id && left?.revision === right?.revision && left?.semantic_digest === right?.semantic_digest
  );
}

function checkCounts(limits: Limits, at: string, counts: Partial<Limits>): void {
  for (const [name, count] of Object.entries(counts)) {
    const limit = limits[name as LimitName];
    demand(count <= limit, 'over_limit', at, `needs ${name} of ${count}, but the limit is ${limit}`);
  }
}

function checkSchemas(items: readonly (Port | ArtifactRef)[], at: string): void {
  for (const { kind, schema, port_id } of items) {
    demand(kind === 'native' || schema, 'missing_schema', at, `has no schema for "${port_id}"`);
  }
}

function checkRefs(refs: readonly ArtifactRef[], ports: readonly Port[], needAll: boolean, at: string): void {
  checkSchemas(refs, at);
  for (const ref of refs) {
    const port = ports.find(({ port_id }) => port_id === ref.port_id);
    const fits =
      port?.kind === ref.kind &&
      sameIdentity(port.schema, ref.schema) &&
      (port.media_type === null || port.media_type === ref.media_type);
    demand(fits, 'port_mismatch', at, `has "${ref.port_id}", which fits no port of the operation`);
  }
  for (const { port_id, required } of needAll ? ports : []) {
    const given = refs.some((ref) => ref.port_id === port_id);
    demand(given || !required, 'missing_port', at, `lacks the required "${port_id}"`);
  }
}

export function logicalBytes(items: readonly { logical_bytes: number }[]): number {
  return items.reduce((sum, item) => sum + item.logical_bytes, 0);
}

export function checkOperation(operation: OperationDocument): void {
  const max_string_bytes = checkWellFormed(OPERATION, operation, 'operation');
  demand(operation.outputs.length > 0, 'no_outputs', 'operation.outputs', 'must not be empty');
  const allEdges = operation.invalidation.length === INVALIDATIONS.length;
  demand(allEdges, 'missing_invalidation', 'operation.invalidation', 'must hold all six values');
  checkSchemas(operation.inputs, 'operation.inputs');
  checkSchemas(operation.outputs, 'operation.outputs');
  for (const parameter of operation.parameters) {
    const fits = !parameter.default || (!parameter.required && parameter.default.type === parameter.value_type);
    demand(fits, 'invalid_default', 'operation.parameters', `gives "${parameter.name}" a default that it cannot have`);
  }
  checkCounts(operation.limits, 'operation', {
    max_input_artifacts: operation.inputs.length,
    max_output_artifacts: operation.outputs.length,
    max_parameters: operation.parameters.length,
    max_required_capabilities: operation.required_capabilities.length,
    max_string_bytes,
  });
}

function checkParameters(request: RequestDocument, operation: OperationDocument): void {
  const at = 'request.parameters';
  for (const [name, { type }] of Object.entries(request.parameters)) {
    const declared = operation.parameters.find((parameter) => parameter.name === name);
    demand(declared, 'parameter_mismatch', at, `has "${name}", which the operation does not declare`);
    demand(declared.value_type === type, 'parameter_mismatch', at, `gives "${name}" the wrong type`);
  }
  for (const { name, required } of operation.parameters) {
    demand(!required || Object.hasOwn(request.parameters, name), 'parameter_mismatch', at, `lacks "${name}"`);
  }
}

export function checkRequest(request: RequestDocument, operation: OperationDocument): void {
  // Rey counts every other string of a request, but not its id.
  const max_string_bytes = checkWellFormed(REQUEST, request, 'request') - request.request_id.length;
  const { context, effective_limits: limits } = request;
  const placed = context.scenario ?? context.campaign_id;
  demand(placed, 'no_scenario_or_campaign', 'request.context', 'must name a scenario or a campaign');
  const cited = context.frontier_row_ids.length + context.delta_ids.length;
  const grounded = context.rationale !== 'frontier' || cited > 0;
  demand(grounded, 'empty_frontier_rationale', 'request.context', 'must cite a frontier row or a delta');
  const bound = sameIdentity(request.operation, operation.operation);
  demand(bound, 'binding_mismatch', 'request.operation', 'names another operation');
  for (const name of LIMIT_NAMES) {
    const within = limits[name] <= Math.min(request.requested_limits[name], operation.limits[name]);
    demand(within, 'effective_limits_exceed', 'request.effective_limits', `has ${name} above what was allowed`);
  }
  checkRefs(request.inputs, operation.inputs, true, 'request.inputs');
  checkParameters(request, operation);
  checkCounts(limits, 'request', {
    max_rationale_refs: cited,
    max_input_artifacts: request.inputs.length,
    max_parameters: Object.keys(request.parameters).length,
    max_bytes: logicalBytes(request.inputs),
    max_string_bytes,
  });
}

const EXPLAINS: Record<Exclude<Completeness, 'complete'>, (omission: Omission) => boolean> = {
  partial: () => true,
  truncated: isLimit,
  unsupported: ({ kind }) => kind === 'unsupported',
  unavailable: ({ kind }) => kind === 'provider_unavailable',
  failed: ({ kind }) => kind === 'execution_failed' || kind === 'source_drift' || kind === 'malformed_input',
};

function checkCompleteness({ completeness, outputs, omissions }: Manifests['result']): void {
  const problem = `do not fit a result that is ${completeness}`;
  demand(isAnswer(completeness) === outputs.length > 0, 'completeness_outputs', 'result.outputs', problem);
  const complete = completeness === 'complete';
  demand(complete === (omissions.length === 0), 'completeness_omissions', 'result.omissions', problem);
  demand(complete || omissions.some(EXPLAINS[completeness]), 'completeness_reason', 'result.omissions', problem);
}

/** The edges that Rey demands of every output. */
export function requiredEdges(
  output: ArtifactRef,
  request: RequestDocument,
  operation: OperationDocument,
): Dependency[] {
  const { artifact_id } = output;
  return [
    { artifact_id, kind: 'request', dependency_id: request.request_id },
    { artifact_id, kind: 'capability_snapshot', dependency_id: request.capability_snapshot_id },
    { artifact_id, kind: 'provider_revision', dependency_id: request.provider.semantic_digest },
    { artifact_id, kind: 'provider_revision', dependency_id: output.provider.semantic_digest },
    { artifact_id, kind: 'implementation_revision', dependency_id: operation.implementation.semantic_digest },
  ];
}

function checkEdges({ operation, request, result }: Manifests): void {
  const spell = (edge: Dependency) => `${edge.artifact_id} ${edge.kind} ${edge.dependency_id}`;
  const present = new Set(result.dependencies.map(spell));
  for (const edge of result.outputs.flatMap((output) => requiredEdges(output, request, operation))) {
    demand(present.has(spell(edge)), 'missing_edge', 'result.dependencies', `lacks an output's ${edge.kind} edge`);
  }
  const outputs = new Set(result.outputs.map((output) => output.artifact_id));
  const rooted = result.dependencies.every((edge) => outputs.has(edge.artifact_id));
  demand(rooted, 'stray_edge', 'result.dependencies', 'has an edge that starts at no output');
}

export function checkResult(manifests: Manifests): void {
  const { operation, request, result } = manifests;
  const max_string_bytes = checkWellFormed(RESULT, result, 'result');
  checkCompleteness(result);
  const bound =
    result.request_id === request.request_id &&
    result.capability_snapshot_id === request.capability_snapshot_id &&
    sameIdentity(result.operation, request.operation) &&
    sameIdentity(result.provider, request.provider);
  demand(bound, 'binding_mismatch', 'result', "does not repeat its request's id, operation, provider and snapshot");
  checkRefs(result.outputs, operation.outputs, result.completeness === 'complete', 'result.outputs');
  checkEdges(manifests);
  const neverRan = result.completeness === 'unsupported' || result.completeness === 'unavailable';
  const traced = result.lineage.some(
    ({ kind, identity }) => kind === 'implementation' && sameIdentity(identity, operation.implementation),
  );
  demand(neverRan || traced, 'missing_lineage', 'result.lineage', "lacks the operation's implementation");
  const { consumption } = result;
  checkCounts(request.effective_limits, 'result.consumption', {
    ...Object.fromEntries(COUNTERS.map((name) => [`max_${name}`, consumption[name]])),
    max_bytes: consumption.bytes_read + consumption.bytes_written,
    max_time_ms: consumption.observed_time_ms ?? 0,
  });
  checkCounts(request.effective_limits, 'result', {
    max_output_artifacts: result.outputs.length,
    max_lineage_entries: result.lineage.length,
    max_dependencies: result.dependencies.length,
    max_omissions: result.omissions.length,
    max_bytes: logicalBytes(result.outputs),
    max_string_bytes,
  });
}
