import { compareRuns } from '../../evidence/audit/compare-runs.js';
import { sameJson } from '../../kernel/core/json.js';
import type { Workspace } from '../workspace.js';
import { withCuts } from './missing-cuts.js';
import { openRun } from './open.js';
import { viewsOf } from './workload-of-run.js';

export async function diffRuns(workspace: Workspace, source: string, target: string) {
  const [before, after] = [await openRun(workspace, source), await openRun(workspace, target)];
  return compareRuns(
    await withCuts(workspace.catalog, before),
    await withCuts(workspace.catalog, after),
    sameJson(before.run.workload, after.run.workload) ? await viewsOf(workspace, after) : {},
  );
}
