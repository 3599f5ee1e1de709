// Computes ahead of time what the next hook will need.
import { planRun } from '../../kernel/graph/plan.js';
import { hasNoAnswer } from '../../kernel/runtime/node-state.js';
import type { Workspace } from '../workspace.js';

/** Whether anything had to be computed. It makes no run, so it adds nothing to a store that is warm already. */
export async function warmHooks(workspace: Workspace, head: string): Promise<boolean> {
  let hasWorked = false;
  for (const { id, hook_when } of workspace.catalog.builtInWorkloads()) {
    if (hook_when === undefined) continue;
    const workload = workspace.catalog.builtIn(id);
    const defaults = await workspace.defaultsFor(workload);
    // With nothing staged, a hook skips the work that only a change needs. So the last commit stands in for one.
    for (const parameters of [{ base: `${head}~1` }, { [hook_when]: true }]) {
      const nodes = await workspace.runNodes(planRun(workload, { ...defaults, ...parameters }, {}), {
        lazyBlobs: true,
      });
      hasWorked ||= nodes.some((node) => node.log.how === 'computed' && !hasNoAnswer(node));
    }
  }
  return hasWorked;
}
