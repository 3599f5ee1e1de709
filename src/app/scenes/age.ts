// Says where the explorer shows something older than what the workspace has now.
import type { ExplorerRegion } from '../../sdk/explorer.js';
import { stalenessOf } from '../runs/explain.js';
import { openRun } from '../runs/open.js';
import type { Workspace } from '../workspace.js';
import { sceneStage } from './area.js';

/** Says so if the newest commit of the editor is not the scene that is shown. */
export async function tellOfCandidate(workspace: Workspace, shown: string | undefined): Promise<void> {
  const stage = sceneStage(workspace);
  const head = await stage.commitOf((await stage.state()).head);
  if (head && stage.nameOf(head) !== shown)
    workspace.notice(`${stage.nameOf(head)} is not shown, since \`adit scene-admission\` has not accepted it.`);
}

/** A survey is of the files on disk, so no commit tells the reader how old it is. */
export async function caveatsOfAge(workspace: Workspace, { kind, run_id }: ExplorerRegion): Promise<string[]> {
  if (kind !== 'survey') return [];
  const edges = await stalenessOf(workspace, await openRun(workspace, run_id));
  if (typeof edges === 'string') return ['This survey may be out of date. Run `adit survey` again.'];
  return edges.length > 0
    ? ['This survey is out of date: what it read has changed since. Run `adit survey` again.']
    : [];
}
