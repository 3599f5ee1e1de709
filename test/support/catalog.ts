import { Workspace } from '../../src/app/workspace.js';
import { outputTypes } from '../../src/kernel/graph/plan.js';

/** The built-in workloads and operations, as the release has them. */
export async function builtIns() {
  const workspace = await Workspace.open({ repo: process.env.ADIT_TEST_SCRATCH, store: false });
  const { catalog } = workspace;
  const checked = await Promise.all(catalog.workloadIds().map((id) => catalog.workload(id)));
  return {
    workspace,
    workloads: checked.map((it) => ({
      ...it.source.value,
      parameters: it.parameters,
      outputs: outputTypes(it.outputs, it.nodes),
    })),
    operations: Object.values(catalog.operations)
      .map(({ contract }) => contract)
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
  };
}

export const membersOf = (type) => type.columns ?? type.fields ?? {};
