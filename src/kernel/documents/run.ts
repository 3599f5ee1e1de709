import type { Digest } from '../core/digest.js';
import { type JsonObject, own } from '../core/json.js';
import { sortedUnique } from '../core/order.js';
import type { Completeness, Identity, Manifests } from '../rey/documents.js';
import { isAnswer, worstOf } from '../types/completeness.js';
import type { Limits } from '../types/limits.js';
import type { RunDocument, RunNode } from './run.schema.js';

export type { CapabilitySnapshot, LimitRequests, OutputValue, RunDocument, RunNode } from './run.schema.js';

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

/** The id of what a node gave at a port. Undefined if the run has no such node, or the node gave no answer. */
export function artifactIdAt({ nodes }: Pick<RunDocument, 'nodes'>, node: string, port: string): Digest | undefined {
  return own(nodes.find(({ id }) => id === node)?.outputs, port);
}

/** What `--each` adds to a workload's id. */
export const OF_MANY = '.each';

export const isOfMany = ({ workload }: Pick<RunDocument, 'workload'>) => workload.id.endsWith(OF_MANY);

/** A run with the documents of each node that was not skipped. */
export interface RunRecord {
  readonly run: RunDocument;
  readonly manifests: Readonly<Record<string, Manifests>>;
}

/** The commits that a run's probes pinned. */
export function pinnedRevisions({ run, manifests }: RunRecord): string[] {
  const outputs = isAnswer(run.completeness) ? Object.values(manifests).flatMap(({ result }) => result.outputs) : [];
  return sortedUnique(outputs.map((it) => it.source_revision).filter((revision) => /^[0-9a-f]+$/.test(revision)));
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

/** Whether a node that can be cached had to run. */
export const wasComputed = (how: NodeLog['how']) => how === 'computed' || how === 'uncached';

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
  /** Whether it was made for a run over many repositories, which cites it. */
  readonly is_part?: boolean;
  /** If a trigger made it: whether it looked at all of HEAD, or at something else, such as one change. */
  readonly woken?: 'at_head' | 'elsewhere';
  readonly grounds?: RunGrounds;
}

/** What a workload says that it rests on, as that was when a run began. Null stands for what could not be read. */
export interface RunGrounds {
  /** By owned area, the digest of its files. */
  readonly surfaces: Readonly<Record<string, string | null>>;
  readonly tools: Readonly<Record<string, string | null>>;
  /** By `head` or `index`: what it was, and what the cursor had, if there was one. */
  readonly state: Readonly<Record<string, { readonly seen: string | null; readonly acknowledged?: string | null }>>;
}
