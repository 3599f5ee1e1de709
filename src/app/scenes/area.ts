// A scene's sources, as something that is staged.
import { sceneTools } from '../../catalog/registry.js';
import type { SceneEntry } from '../../catalog/scene.schema.js';
import { digestJson } from '../../kernel/core/digest.js';
import { canonicalJson } from '../../kernel/core/json.js';
import { decodeText } from '../../kernel/core/text.js';
import type { Change } from '../../kernel/documents/kept/staging.schema.js';
import { type Area, type Copy, copyOf, differences, NOTHING } from '../staging/area.js';
import { Stage } from '../staging/stage.js';
import type { Workspace } from '../workspace.js';
import { listedSources, readSources } from './project.js';

/** A copy holds the list too, without its comments and its order. No source has this path, which leaves the root. */
const LIST = '../sources.json';

export async function sourcesIn(copy: Copy): Promise<SceneEntry[]> {
  return Object.hasOwn(copy.files, LIST) ? JSON.parse(decodeText(await copy.read(LIST), LIST)) : [];
}

/** As a package lists them. */
export async function sourcesWithDigests(copy: Copy) {
  return (await sourcesIn(copy)).map((source) => ({ ...source, digest: copy.files[source.path]! }));
}

export function copyOfSources(root: string, sources: readonly SceneEntry[]): Copy {
  if (sources.length === 0) return NOTHING;
  return copyOf(readSources(root, sources).set(LIST, Buffer.from(canonicalJson(sources))));
}

export const workingScene = async ({ root }: Workspace) => copyOfSources(root, await listedSources(root));

/** Throws at the first mistake in these sources. */
export async function indexOf(copy: Copy, some?: readonly SceneEntry[]) {
  const files = [];
  for (const source of some ?? (await sourcesIn(copy)))
    files.push({ ...source, text: decodeText(await copy.read(source.path), source.path) });
  return (await sceneTools()).index(files);
}

async function digestsOfSources(copy: Copy): Promise<Record<string, string>> {
  return Object.fromEntries((await sourcesIn(copy)).map((it) => [it.id, digestJson([it, copy.files[it.path]!])]));
}

async function digestsOfFeatures(copy: Copy, id: string): Promise<Record<string, string>> {
  const { sources } = await indexOf(
    copy,
    (await sourcesIn(copy)).filter((it) => it.id === id),
  );
  return sources[0]?.digests() ?? {};
}

export const SCENES: Area = {
  name: 'scenes',
  label: 'SCENE',
  command: 'adit editor',
  async changes(before, after) {
    const changes: Change[][] = [];
    for (const source of differences(await digestsOfSources(before), await digestsOfSources(after))) {
      const features = differences(
        await digestsOfFeatures(before, source.id),
        await digestsOfFeatures(after, source.id),
      );
      changes.push(
        [{ kind: 'source', ...source }],
        features.map(({ id, change }) => ({ kind: 'feature', id: `${source.id}/${id}`, change })),
      );
    }
    return changes.flat();
  },
};

export const sceneStage = (workspace: Workspace) => new Stage(workspace, SCENES, workspace.root);
