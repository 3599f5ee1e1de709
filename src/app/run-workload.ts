import type { Manifests } from '../contracts/rey/documents.js';
import type { RunDocument, RunLog } from '../contracts/run.js';
import { holds } from '../contracts/sentences.js';
import type { Artifact, Value } from '../frames/artifact.js';
import { planRun } from '../graph/plan.js';
import type { RunRequest } from './options.js';
import type { Workspace } from './workspace.js';

export interface RunResult {
  /** The `adit.run.v1` document, with each output as plain rows. */
  readonly run: RunDocument;
  /** By output: a frame for a relation, an object for a record. Those of a node with no answer are absent. */
  readonly outputs: Readonly<Record<string, Value>>;
  /** By node, for each that was not skipped. */
  readonly manifests: Readonly<Record<string, Manifests>>;
  /** Every node's outputs, with their Arrow or JSON bytes. */
  readonly artifacts: readonly Artifact[];
  /** Times, cache hits and local paths: all that is not hashed. */
  readonly log: RunLog;
  /** Whether the output that the workload names under `fail_when` has rows. */
  readonly failed: boolean;
}

export async function runIn(workspace: Workspace, id: string, request: RunRequest): Promise<RunResult> {
  const workload = await workspace.catalog.workload(id);
  const given = Object.fromEntries(Object.entries(request.parameters ?? {}).filter(([, value]) => value !== undefined));
  const plan = planRun(workload, { ...(await workspace.defaultsFor(workload)), ...given }, request.limits ?? {});
  const qualified = true;
  const { run, outputs, manifests, artifacts, log } = await workspace.execute(plan, {
    qualified,
    given: Object.keys(given),
  });

  const { fail_when: rule } = workload.source.value;
  const failed =
    rule !== undefined && holds(run.outputs, rule.output) && (!rule.when || holds(run.parameters, rule.when));
  return { run, outputs, manifests, artifacts, log, failed };
}
