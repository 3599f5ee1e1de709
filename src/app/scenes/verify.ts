// What `runs verify` checks of a scene's documents.
import { sameJson } from '../../kernel/core/json.js';
import type { AdmissionRequest, ScenePackage } from '../../kernel/documents/kept/scenes.schema.js';
import { journalOf, kept } from '../kept/kept.js';
import { frozenCopy } from '../staging/stage.js';
import type { Workspace } from '../workspace.js';
import { sourcesWithDigests } from './area.js';

export async function checkPackage(
  workspace: Workspace,
  { snapshot, sources, parent }: ScenePackage,
): Promise<string[]> {
  const copy = await frozenCopy(workspace, snapshot);
  for (const { digest } of sources) await (await journalOf(workspace)).frozen(digest);
  if (parent) await kept<ScenePackage>(workspace, parent, 'adit.scene-package.v1');
  return sameJson(await sourcesWithDigests(copy), sources) ? [] : ['lists other sources than its snapshot holds'];
}

export async function checkAdmissionRequest(workspace: Workspace, request: AdmissionRequest): Promise<string[]> {
  const cited = await kept<ScenePackage>(workspace, request.package, 'adit.scene-package.v1');
  return cited.label === request.scene ? checkPackage(workspace, cited) : [`cites the package of ${cited.label}`];
}
