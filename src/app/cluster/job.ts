// A job is what a client asks of a cluster: one task for each repository. It lies in the store.
import { buildDigest, REGISTRY } from '../../catalog/registry.js';
import type { Machine } from '../../execute/machine.js';
import { type Digest, digestJson } from '../../kernel/core/digest.js';
import type { JsonObject } from '../../kernel/core/json.js';
import type { RunDocument } from '../../kernel/documents/run.js';
import type { Workload } from '../../kernel/documents/workload.js';
import type { ArtifactInfo } from '../../kernel/types/artifact.js';
import { Refusal } from '../../kernel/types/refusal.js';
import type { Part } from '../many/part.js';
import type { PackedStep } from './steps.js';

export interface Task {
  readonly name: string;
  readonly url?: string;
}

/** What must be the same on two machines for them to give the same run. */
export interface Kit {
  readonly code: Digest;
  readonly tools: Readonly<Record<string, string | null>>;
}

export type Work =
  /** A whole run in each repository, of which the client wants these outputs. */
  | { readonly kind: 'runs'; readonly outputs: readonly string[]; readonly qualification: RunDocument['qualification'] }
  /** Each repository's nodes of the maps over a parameter. */
  | { readonly kind: 'items'; readonly over: string }
  /** Some nodes of a run in one repository, after those that the client has run. */
  | { readonly kind: 'nodes'; readonly nodes: readonly string[]; readonly known: readonly PackedStep[] };

export interface Job {
  readonly schema: 'adit.job.v1';
  readonly kit: Kit;
  /** Of where the client keeps its store, so that clients with different stores share no workflow. */
  readonly store: Digest;
  /** With its parts written out. */
  readonly workload: Workload;
  readonly parameters: JsonObject;
  readonly limits: Readonly<Record<string, number>>;
  readonly cache: boolean;
  readonly work: Work;
  readonly tasks: readonly Task[];
}

export type TaskResult =
  | { readonly part: Part<ArtifactInfo> }
  | { readonly steps: readonly PackedStep[] }
  /** Why trying again would not help. The detail is hashed, and the notice is not. */
  | { readonly problem: string; readonly notice?: string };

/** adit's own code covers the versions of its libraries. That leaves the programs that read a repository. */
export async function kitOf(machine: Machine, signal: AbortSignal): Promise<Kit> {
  const tools: Record<string, string | null> = {};
  for (const { tool } of REGISTRY.tools.filter(({ tool }) => tool.repository)) {
    tools[tool.id] = await machine.versionOf(tool.id, signal).catch((error) => {
      if (error instanceof Refusal) return null;
      throw error;
    });
  }
  return { code: buildDigest(), tools };
}

/** How a worker's kit differs from the job's, if it does. */
export function differenceOf(has: Kit, needs: Kit): string | undefined {
  if (has.code !== needs.code) return 'it is another build of adit';
  const tool = Object.keys(needs.tools).find((id) => has.tools[id] !== needs.tools[id]);
  return tool && `it has ${tool} ${has.tools[tool] ?? 'missing'}, not ${needs.tools[tool]}`;
}

/** Workers of one kit share a queue, so that one of another is not even offered their tasks. */
export const queueFor = (base: string, kit: Kit) => `${base}.${digestJson(kit).slice(-12)}`;
