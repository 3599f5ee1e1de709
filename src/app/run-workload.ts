import { holds } from '../contracts/sentences.js';
import { planRun } from '../graph/plan.js';
import type { RunRequest, RunResult } from './api.js';
import type { Workspace } from './workspace.js';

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
