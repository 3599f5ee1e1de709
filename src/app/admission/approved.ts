// Running what was approved.
import { AditError } from '../../kernel/core/errors.js';
import { frozenCopy } from '../staging/stage.js';
import { standingOf } from '../workloads/standing.js';
import { testCatalog } from '../workloads/test-catalog.js';
import type { Workspace } from '../workspace.js';
import { filesOf, stageOf, WORKLOADS, workingCopy } from './area.js';

export async function withHead(workspace: Workspace): Promise<Workspace> {
  const { commit, head } = await stageOf(workspace).copies();
  return workspace.with({ copies: { approved: filesOf(workspace, head), commit } });
}

async function hasBeenEdited(workspace: Workspace, id: string): Promise<boolean> {
  const head = await frozenCopy(workspace, workspace.options.copies!.commit!.snapshot);
  try {
    return (await WORKLOADS.changes(head, workingCopy(workspace))).some((it) => it.kind === 'workload' && it.id === id);
  } catch (error) {
    if (error instanceof AditError) return true;
    throw error;
  }
}

/** An approved workload keeps running. When adit or an operation has changed under it, it is tested again first. */
export async function prepareApproved(workspace: Workspace, id: string): Promise<void> {
  const name = stageOf(workspace).nameOf(workspace.options.copies!.commit!);
  if (await hasBeenEdited(workspace, id))
    workspace.notice(`This is ${id} as approved in ${name}. Its files have changed since, and --working runs those.`);
  const { state } = await standingOf(workspace, id);
  if (state !== 'stale' && state !== 'untested') return;
  workspace.notice(`The code under ${id} has changed since ${name}, so its scenarios are run again.`);
  await testCatalog(workspace, id);
}
