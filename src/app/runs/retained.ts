import type { OpenedRun } from '../../evidence/audit/verify.js';
import { unlessInvalid } from '../../kernel/core/errors.js';
import { pinnedRevisions } from '../../kernel/documents/run.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import { caveats } from '../../present/answer/caveats.js';
import type { RetainedRun, RetainedRuns } from '../../sdk/retained.js';
import type { Workspace } from '../workspace.js';
import { artifactAt } from './artifact-at.js';
import { openRun } from './open.js';

export function asRetained(opened: OpenedRun): RetainedRun {
  const { run } = opened;
  return {
    run,
    commit: pinnedRevisions(opened)[0] ?? null,
    caveats: caveats(run),
    port: async (node, port) => artifactAt(opened, node, port)?.value(),
  };
}

export async function retainedRuns(workspace: Workspace): Promise<RetainedRuns> {
  const store = await workspace.openStore();
  const logs = (await (await store?.runIndex())?.logsIn(workspace.root)) ?? [];
  const answers = logs.filter(({ scenario, completeness }) => scenario === null && isAnswer(completeness));
  return {
    of: (workload) =>
      answers
        .filter((log) => log.workload === workload)
        .map(({ run_id }) => ({ run_id, peek: async () => (await store!.readRun(run_id))?.run })),
    async open(id) {
      const opened = await unlessInvalid(openRun(workspace, id));
      return opened && asRetained(opened);
    },
  };
}
