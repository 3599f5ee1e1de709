import type { Digest } from '../core/digest.js';
import type { JsonObject } from '../core/json.js';
import type { Completeness, Identity, Manifests, Omission } from '../rey/documents.js';
import { worstOf } from '../types/completeness.js';
import type { Finding } from '../types/finding.js';
import type { Limits } from '../types/limits.js';
import type { RefusalReason } from '../types/refusal.js';
import type { Cut } from './cuts.js';

export interface CapabilitySnapshot {
  readonly schema: 'adit.capability-snapshot.v1';
  readonly snapshot_id: Digest;
  /** The version is null for a tool that could not be used. */
  readonly tools: readonly { readonly id: string; readonly version: string | null }[];
}

export interface RunNode {
  readonly id: string;
  readonly operation: string;
  /** Port to `node.port`. */
  readonly inputs: Readonly<Record<string, string>>;
  /** Of a map's index: the items' ports that it lists, and whose omissions it carries. */
  readonly gathers?: readonly string[];
  readonly result_id: Digest | null;
  readonly completeness: Completeness | null;
  readonly outputs?: Readonly<Record<string, Digest>>;
  readonly refusal?: { readonly reason: RefusalReason; readonly detail: string };
  readonly skipped_because?: string;
}

/** The key in the id `MAP/KEY/NODE`, if the node belongs to an item of a map. */
export const itemOf = (id: string) => /^[^/]+\/([^/]+)\//.exec(id)?.[1];

/** The worst node's. A map's items do not count: its index has their omissions, and is partial if one gave no answer. */
export function runCompleteness(nodes: readonly Pick<RunNode, 'id' | 'completeness'>[]): Completeness {
  return worstOf(nodes.filter(({ id }) => itemOf(id) === undefined).map(({ completeness }) => completeness));
}

/** `node.port` as its two parts. A key, and so a node's id, may hold dots. */
export function splitPort(text: string): [node: string, port: string] {
  const dot = text.lastIndexOf('.');
  return [text.slice(0, dot), text.slice(dot + 1)];
}

export type OutputValue = readonly JsonObject[] | JsonObject;

/** Limits by `NAME`, for every node, or by `NODE.NAME`. */
export type LimitRequests = Readonly<Record<string, number>>;

/** `adit.run.v1`: what `--format json` prints, and `run.json`. */
export interface RunDocument {
  readonly schema: 'adit.run.v1';
  readonly run_id: Digest;
  readonly workload: Identity;
  /** `under_test` marks the run of a scenario. */
  readonly qualification: 'qualified' | 'unqualified' | 'under_test';
  readonly parameters: JsonObject;
  readonly limits: LimitRequests;
  readonly capabilities: CapabilitySnapshot;
  readonly completeness: Completeness;
  readonly omissions: readonly (Omission & { readonly node: string })[];
  /** Absent from the runs of release 0.1.0. */
  readonly cuts?: readonly Cut[];
  readonly finding: Finding | null;
  readonly nodes: readonly RunNode[];
  /** Where each output comes from, the primary one first. */
  readonly output_ports: readonly { readonly name: string; readonly node: string; readonly port: string }[];
  readonly outputs: Readonly<Record<string, OutputValue>>;
  /** The SHA-256 of each artifact's file, checked before the file is parsed. */
  readonly artifact_files: Readonly<Record<Digest, string>>;
}

/** A run with the documents of each node that was not skipped. */
export interface RunRecord {
  readonly run: RunDocument;
  readonly manifests: Readonly<Record<string, Manifests>>;
}

/** All that a node's outputs depend on. It is kept as data, so that "why did this run again?" is a diff. */
export interface ActionKey {
  readonly operation: Identity;
  readonly implementation: Digest;
  readonly provider: Digest;
  readonly tools: Readonly<Record<string, string | null>>;
  /** Whose objects it reads, if it reads any. No manifest holds this, so a run is the same in every clone. */
  readonly repository?: Digest;
  readonly parameters: JsonObject;
  readonly limits: Limits;
  readonly inputs: Readonly<Record<string, { readonly artifact_id: Digest; readonly completeness: Completeness }>>;
}

export interface NodeLog {
  readonly id: string;
  /** `probed`, `uncached` (the cache was bypassed) and `computed` (it had no entry) all mean that the node ran. */
  readonly how: 'probed' | 'computed' | 'uncached' | 'reused' | 'skipped';
  readonly wall_ms: number;
  readonly key: ActionKey | null;
}

/** What differs between two executions of one run. It is never hashed or exported. */
export interface RunLog {
  readonly schema: 'adit.run-log.v1';
  readonly run_id: Digest;
  readonly workload: string;
  readonly scenario: string | null;
  readonly completeness: Completeness;
  readonly finished_at: string;
  readonly repository: string;
  /** The folder of each item of a map. */
  readonly locations?: Readonly<Record<string, string>>;
  /** The parameters that the caller gave, as against defaults. */
  readonly given: readonly string[];
  readonly nodes: readonly NodeLog[];
}
