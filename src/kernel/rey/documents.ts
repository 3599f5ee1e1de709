import type { IDENTITY, OMISSION, OPERATION, REQUEST, RESULT, ValueOf } from './shapes.js';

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

export type ParameterValue =
  | { readonly type: 'bool'; readonly value: boolean }
  | { readonly type: 'i64' | 'u64'; readonly value: number }
  | { readonly type: 'utf8'; readonly value: string }
  | { readonly type: 'utf8_list'; readonly value: readonly string[] };

export type Identity = ValueOf<typeof IDENTITY>;
export type Omission = ValueOf<typeof OMISSION>;
export type OperationDocument = ValueOf<typeof OPERATION>;
export type RequestDocument = ValueOf<typeof REQUEST>;
export type ResultDocument = ValueOf<typeof RESULT>;
export type Port = OperationDocument['inputs'][number];
export type ArtifactRef = RequestDocument['inputs'][number];
export type Dependency = ResultDocument['dependencies'][number];

/** One node's three documents. They travel together, since a result's limits are in its request. */
export interface Manifests {
  readonly operation: OperationDocument;
  readonly request: RequestDocument;
  readonly result: ResultDocument;
}
