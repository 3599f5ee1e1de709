import type { Digest } from '../core/digest.js';
import type { Limits } from '../types/limits.js';

// Each enum is in Rey's sort order, which is not alphabetical.
export const FAMILIES = ['relational', 'source'] as const;
export const OPERATION_KINDS = [
  'retrieve',
  'search',
  'select',
  'filter',
  'join',
  'group',
  'aggregate',
  'transform',
  'align',
  'order',
  'traverse',
  'segment',
  'tokenize',
  'parse',
  'index',
  'measure',
  'compare',
  'summarize',
  'visualize',
] as const;
export const EXECUTION_CLASSES = ['exact_read', 'pure_projection', 'probe'] as const;
export const DETERMINISMS = ['frozen_deterministic', 'provider_observed'] as const;
export const ARTIFACT_KINDS = ['native', 'relation', 'tree', 'graph', 'metric', 'delta', 'visualization'] as const;
export const VALUE_TYPES = ['bool', 'i64', 'u64', 'utf8', 'utf8_list'] as const;
export const INVALIDATIONS = [
  'capability_snapshot',
  'provider_revision',
  'implementation_revision',
  'input_artifact_revision',
  'parameter_change',
  'effective_limit_change',
] as const;
export const RATIONALES = ['workload_graph', 'frontier'] as const;
export const COMPLETENESS = ['complete', 'partial', 'truncated', 'unsupported', 'unavailable', 'failed'] as const;
export const OMISSION_KINDS = [
  'file_limit',
  'row_limit',
  'match_limit',
  'node_limit',
  'edge_limit',
  'depth_limit',
  'byte_limit',
  'time_limit',
  'provider_unavailable',
  'unsupported',
  'execution_failed',
  'source_drift',
  'malformed_input',
] as const;
export const LINEAGE_KINDS = ['implementation', 'provider', 'tool', 'query', 'parser', 'run', 'capture'] as const;
export const DEPENDENCY_KINDS = [
  'request',
  'capability_snapshot',
  'input_artifact',
  'source_revision',
  'provider_revision',
  'implementation_revision',
  'parameter_set',
  'effective_limits',
] as const;
/** What a result counts. Each is bounded by the limit `max_` and its name. */
export const COUNTERS = ['files', 'rows', 'matches', 'nodes', 'edges', 'depth'] as const;

export type Completeness = (typeof COMPLETENESS)[number];
export type OmissionKind = (typeof OMISSION_KINDS)[number];
export type Counters = Readonly<Record<(typeof COUNTERS)[number], number>>;

export interface Identity {
  readonly id: string;
  readonly revision: number;
  readonly semantic_digest: Digest;
}

export type ParameterValue =
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'i64' | 'u64'; readonly value: number }
  | { readonly type: 'utf8'; readonly value: string }
  | { readonly type: 'utf8_list'; readonly value: readonly string[] };

export interface Port {
  readonly port_id: string;
  readonly kind: (typeof ARTIFACT_KINDS)[number];
  readonly schema: Identity | null;
  readonly media_type: string | null;
  readonly required: boolean;
}

export interface ArtifactRef {
  readonly port_id: string;
  readonly artifact_id: Digest;
  readonly kind: Port['kind'];
  readonly schema: Identity | null;
  readonly media_type: string;
  readonly provider: Identity;
  readonly source_id: string;
  readonly source_revision: string;
  readonly logical_bytes: number;
}

export interface Omission {
  readonly kind: OmissionKind;
  readonly subject_id: string | null;
  readonly omitted_count: number;
  readonly reason: string;
}

export interface Dependency {
  readonly artifact_id: Digest;
  readonly kind: (typeof DEPENDENCY_KINDS)[number];
  readonly dependency_id: Digest;
}

export interface OperationDocument {
  readonly schema: 'rey.mining-operation.v1';
  readonly operation: Identity;
  readonly implementation: Identity;
  readonly family: (typeof FAMILIES)[number];
  readonly kind: (typeof OPERATION_KINDS)[number];
  readonly execution_class: (typeof EXECUTION_CLASSES)[number];
  readonly determinism: (typeof DETERMINISMS)[number];
  readonly inputs: readonly Port[];
  readonly outputs: readonly Port[];
  readonly parameters: readonly {
    readonly name: string;
    readonly value_type: ParameterValue['type'];
    readonly required: boolean;
    readonly default: ParameterValue | null;
  }[];
  readonly required_capabilities: readonly Identity[];
  readonly invalidation: readonly (typeof INVALIDATIONS)[number][];
  readonly limits: Limits;
}

export interface RequestDocument {
  readonly schema: 'rey.mining-request.v1';
  readonly request_id: Digest;
  readonly context: {
    readonly workload: Identity;
    readonly graph: Identity;
    readonly scenario: Identity | null;
    readonly campaign_id: Digest | null;
    readonly space: Identity;
    readonly active_transition_id: Digest | null;
    readonly graph_node_id: string;
    readonly rationale: (typeof RATIONALES)[number];
    readonly frontier_row_ids: readonly Digest[];
    readonly delta_ids: readonly Digest[];
  };
  readonly operation: Identity;
  readonly provider: Identity;
  readonly capability_snapshot_id: Digest;
  readonly inputs: readonly ArtifactRef[];
  readonly parameters: Readonly<Record<string, ParameterValue>>;
  readonly requested_limits: Limits;
  readonly effective_limits: Limits;
}

export interface ResultDocument {
  readonly schema: 'rey.mining-result.v1';
  readonly result_id: Digest;
  readonly request_id: Digest;
  readonly operation: Identity;
  readonly provider: Identity;
  readonly capability_snapshot_id: Digest;
  readonly completeness: Completeness;
  readonly outputs: readonly ArtifactRef[];
  readonly lineage: readonly {
    readonly kind: (typeof LINEAGE_KINDS)[number];
    readonly identity: Identity;
    readonly execution_id: Digest | null;
  }[];
  readonly dependencies: readonly Dependency[];
  readonly omissions: readonly Omission[];
  readonly consumption: Counters & {
    readonly bytes_read: number;
    readonly bytes_written: number;
    readonly observed_time_ms: number | null;
  };
}

/** One node's three documents. They travel together, since a result's limits are in its request. */
export interface Manifests {
  readonly operation: OperationDocument;
  readonly request: RequestDocument;
  readonly result: ResultDocument;
}
