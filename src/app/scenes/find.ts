// Hands a scene to admission just as it is found, so that damage is a rejection with a code, and not an error.
import type { SceneEntry } from '../../catalog/scene.schema.js';
import { digestBytes, digestJson } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { isObject } from '../../kernel/core/json.js';
import { decodeText } from '../../kernel/core/text.js';
import type { ScenePackage } from '../../kernel/documents/kept/scenes.schema.js';
import { type FoundScene, WORKING_SCENE } from '../../sdk/scenes.js';
import { flawOf, journalOf } from '../kept/kept.js';
import { snapshotOf } from '../staging/area.js';
import type { Workspace } from '../workspace.js';
import { SCENES, sceneStage, sourcesIn, workingScene } from './area.js';
import { groundsOf } from './commit.js';

const UNKNOWN = {
  label: null,
  authority: null,
  cited_id: null,
  found_id: null,
  snapshot_id: null,
  parent_id: null,
  previous_id: null,
};

function sourceOf(
  { id, role, path }: Pick<ScenePackage['sources'][number], keyof SceneEntry>,
  cited: string,
  bytes?: Uint8Array,
) {
  const found_digest = bytes ? digestBytes(bytes) : null;
  const text = bytes && found_digest === cited ? decodeText(bytes, path) : null;
  return { id, role, path, cited_digest: cited, found_digest, bytes: bytes?.length ?? 0, text };
}

async function onDisk(workspace: Workspace): Promise<FoundScene> {
  const copy = await workingScene(workspace);
  const sources = [];
  for (const source of await sourcesIn(copy))
    sources.push(sourceOf(source, copy.files[source.path]!, await copy.read(source.path)));
  return { package: { ...UNKNOWN, asked: WORKING_SCENE, snapshot_id: snapshotOf(SCENES, copy).snapshot_id }, sources };
}

async function commitNamed(workspace: Workspace, name: string | undefined) {
  const number = name === undefined ? undefined : /^(?:scene@)?(\d+)$/i.exec(name)?.[1];
  if (name !== undefined && number === undefined)
    throw new AditError(`"${name}" names no scene`, 'Write SCENE@n, or WORKING.');
  const stage = sceneStage(workspace);
  let newest: string | undefined;
  for await (const commit of workspace.options.store === false ? [] : stage.commits()) {
    newest ??= stage.nameOf(commit);
    if (number === undefined || commit.number === Number(number))
      return { asked: stage.nameOf(commit), commit, previous: await stage.commitOf(commit.parent) };
  }
  if (newest) throw new AditError(`there is no ${SCENES.label}@${number}`, `The newest is ${newest}.`);
  throw new AditError(
    'no scene has been committed',
    'Stage and commit one with the editor, or ask for the scene WORKING.',
  );
}

export async function findScene(workspace: Workspace, name: string | undefined): Promise<FoundScene> {
  if (name?.toUpperCase() === WORKING_SCENE) return onDisk(workspace);
  const { asked, commit, previous } = await commitNamed(workspace, name);
  const journal = await journalOf(workspace);
  const cited = {
    ...UNKNOWN,
    asked,
    cited_id: groundsOf(commit).package_id,
    previous_id: previous ? groundsOf(previous).package_id : null,
  };
  const stored = (await journal.get(cited.cited_id)) ?? null;
  if (stored === null && !(await journal.has(cited.cited_id))) return { package: cited, sources: [] };
  if (!isObject(stored) || stored.schema !== 'adit.scene-package.v1' || (await flawOf(stored)))
    return { package: { ...cited, found_id: digestJson(JSON.stringify(stored)) }, sources: [] };
  const { package_id, label, authority, snapshot, parent, sources: listed } = stored as unknown as ScenePackage;
  const sources = [];
  for (const source of listed)
    sources.push(sourceOf(source, source.digest, await journal.frozenAsFound(source.digest)));
  return {
    package: { ...cited, label, authority, found_id: package_id, snapshot_id: snapshot, parent_id: parent },
    sources,
  };
}
