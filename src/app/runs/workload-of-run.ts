import type { OpenedRun } from '../../evidence/audit/verify.js';
import { AditError, ValueError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import { isOfMany, OF_MANY, type RunLog } from '../../kernel/documents/run.js';
import type { Views } from '../../kernel/documents/workload.js';
import { type CheckedWorkload, planRun } from '../../kernel/graph/plan.js';
import type { Workspace } from '../workspace.js';

/** Without --repo, a retained run is looked at again where it was made. */
export function workspaceOf(workspace: Workspace, log: RunLog | undefined): Workspace {
  if (workspace.options.repo !== undefined || !log || log.scenario !== null) return workspace;
  return workspace.with({ repo: log.repository });
}

/** Today's workload of that id, or why there is none to run. */
export function workloadOf({ catalog }: Workspace, { run }: OpenedRun): Promise<CheckedWorkload | string> {
  if (run.qualification === 'under_test')
    return Promise.resolve("it is a scenario's run, which `adit workloads test` repeats");
  const outputs = run.output_ports.map(({ name }) => name);
  const ofMany = async () =>
    (await import('../many/choose.js')).overManyAgain(
      await catalog.workload(run.workload.id.slice(0, -OF_MANY.length)),
      outputs,
    );
  return (isOfMany(run) ? ofMany() : catalog.workload(run.workload.id)).catch((error) => {
    if (error instanceof AditError) return error.message;
    throw error;
  });
}

export function hasSameGraph(workload: CheckedWorkload, { manifests }: OpenedRun): boolean {
  return workload.graph.semantic_digest === Object.values(manifests)[0]?.request.context.graph.semantic_digest;
}

/** None if the workload's revision, nodes or outputs have changed: its sentences could then misdescribe the run. */
export async function viewsOf(workspace: Workspace, opened: OpenedRun & { log?: RunLog }): Promise<Views | undefined> {
  const workload = await workloadOf(workspaceOf(workspace, opened.log), opened);
  if (typeof workload === 'string' || !hasSameGraph(workload, opened)) return undefined;
  const ports = Object.entries(workload.outputs).map(([name, from]) => ({ name, ...from }));
  return sameJson(ports, opened.run.output_ports) ? workload.source.value.views : undefined;
}

export function tryPlan(...args: Parameters<typeof planRun>) {
  try {
    return planRun(...args);
  } catch (error) {
    if (error instanceof ValueError) return `its parameters no longer fit the workload: ${error.message}`;
    throw error;
  }
}
