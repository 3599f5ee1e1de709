// Computes ahead of time what the next hook will need.

import { planRun } from '../../kernel/graph/plan.js';
import type { PlannedNode } from '../../kernel/graph/typing.js';
import { hasNoAnswer } from '../../kernel/runtime/node-state.js';
import type { Workspace } from '../workspace.js';

/** With nothing staged, an operation skips the work that only a change needs, unless it is told to `prepare`. */
function preparing(node: PlannedNode): PlannedNode {
  const canPrepare = Object.hasOwn(node.operation.contract.parameters, 'prepare');
  return canPrepare ? { ...node, parameters: { ...node.parameters, prepare: true } } : node;
}

/** Whether anything had to be computed. It makes no run, so it adds nothing to a store that is warm already. */
export async function warmHooks(workspace: Workspace): Promise<boolean> {
  let hasWorked = false;
  for (const { id, hook_when } of workspace.catalog.builtInWorkloads()) {
    if (hook_when === undefined) continue;
    const workload = workspace.catalog.builtIn(id);
    const plan = planRun(workload, { ...(await workspace.defaultsFor(workload)), [hook_when]: true }, {});
    const nodes = await workspace.runNodes({ ...plan, nodes: plan.nodes.map(preparing) }, { lazyBlobs: true });
    hasWorked ||= nodes.some((node) => node.log.how === 'computed' && !hasNoAnswer(node));
  }
  return hasWorked;
}
