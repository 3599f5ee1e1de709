import type { RunLog } from '../../kernel/documents/run.js';
import type { Plan } from '../../kernel/graph/plan.js';
import type { NodeState } from '../../kernel/runtime/node-state.js';
import { type Execution, executePlan } from '../../kernel/runtime/run.js';
import { Scheduler } from '../../kernel/runtime/scheduler.js';
import { DamagedBlob } from '../../store/blobs.js';
import type { Workspace } from '../workspace.js';
import { environmentFor } from './environment.js';
import type { ExecutionOptions } from './options.js';

export async function runNodes(
  workspace: Workspace,
  plan: Plan,
  options: Partial<ExecutionOptions>,
): Promise<NodeState[]> {
  const store = await workspace.requireStore();
  await store.prepare();
  return new Scheduler(plan, environmentFor(workspace, plan, options, store)).run();
}

/** If a blob that was left unread turns out to be damaged, the plan runs again, and checks each blob as it goes. */
export async function executeIn(
  workspace: Workspace,
  plan: Plan,
  options: ExecutionOptions,
): Promise<Execution & { log: RunLog; isKept: boolean }> {
  try {
    return await executeOnce(workspace, plan, options);
  } catch (error) {
    if (!(error instanceof DamagedBlob)) throw error;
    return executeOnce(workspace, plan, { ...options, lazyBlobs: false });
  }
}

async function executeOnce(workspace: Workspace, plan: Plan, options: ExecutionOptions) {
  const { qualification, scenario = null, frontier } = options;
  const store = options.keep === false ? undefined : await workspace.openStore();
  // The memo keeps nothing until the folder is marked as a store.
  await store?.prepare();
  const environment = environmentFor(workspace, plan, options, store);
  const execution = await executePlan(plan, environment, { qualification, scenario, frontier });
  const { run, manifests, artifacts, nodeLogs } = execution;
  const log: RunLog = {
    schema: 'adit.run-log.v1',
    run_id: run.run_id,
    workload: run.workload.id,
    scenario: scenario?.id ?? null,
    completeness: run.completeness,
    finished_at: new Date().toISOString(),
    repository: options.repository ?? workspace.root,
    locations: options.locations,
    given: options.given,
    nodes: nodeLogs,
    is_part: options.isPart,
    woken: options.woken,
    grounds: options.grounds,
  };
  const isKept = (await store?.retain({ run, manifests }, artifacts, log)) ?? false;
  return { ...execution, log, isKept };
}
