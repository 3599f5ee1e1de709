// `editor source add` and `editor generate terrain`.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sceneTools } from '../../catalog/registry.js';
import type { SceneEntry } from '../../catalog/scene.schema.js';
import { shortId } from '../../kernel/core/digest.js';
import { AditError } from '../../kernel/core/errors.js';
import { sameJson } from '../../kernel/core/json.js';
import { foldName, suggest } from '../../kernel/core/near-match.js';
import { counted } from '../../kernel/core/words.js';
import type { Listing } from '../../kernel/documents/listing.js';
import { realPath } from '../../platform/paths.js';
import { readPlainFile } from '../../platform/read-file.js';
import { saveFile } from '../../platform/save-file.js';
import { SCENE_ID, SCENE_ROLES, SCENE_SIZE, type TerrainRecipe } from '../../sdk/scenes.js';
import { typedFile } from '../places/typed-paths.js';
import type { Workspace } from '../workspace.js';
import { copyOfSources, indexOf } from './area.js';
import { listedSources, listSource, sourcePath } from './project.js';

/** A link on the way to the root is the user's own. */
function typedSource({ root }: Workspace, typed: string): string {
  let file = typedFile(root, typed);
  for (let folder = file, rest = ''; folder !== dirname(folder); folder = dirname(folder)) {
    if (realPath(folder) === root) file = join(root, rest);
    rest = join(basename(folder), rest);
  }
  return sourcePath(root, file);
}

function entryOf(id: string, typedRole: string, path: string): SceneEntry {
  if (!SCENE_ID.test(id))
    throw new AditError(`--id: "${id}" is no id`, 'Use up to 96 letters, digits, dots, hyphens and underscores.');
  const role = SCENE_ROLES.find((it) => it === foldName(typedRole));
  if (!role) throw new AditError(`--role: "${typedRole}" is no role`, suggest(typedRole, SCENE_ROLES));
  return { id, role, path };
}

/** The others, and whether this one is listed already. */
async function placeAmong(root: string, entry: SceneEntry) {
  const listed = await listedSources(root);
  const others = listed.filter((it) => !sameJson(it, entry));
  const bound = others.find(({ id, path }) => id === entry.id || path === entry.path);
  if (bound)
    throw new AditError(
      `the source "${bound.id}" is ${bound.path} already, with the role ${bound.role}`,
      'Choose another id and file, or edit .adit/scene.yaml.',
    );
  return { others, isListed: others.length < listed.length };
}

async function register({ root }: Workspace, entry: SceneEntry): Promise<Listing> {
  const { others, isListed } = await placeAmong(root, entry);
  if (others.length === SCENE_SIZE.sources)
    throw new AditError(`a scene has at most ${SCENE_SIZE.sources} sources`, 'Merge those of one role.');
  const copy = copyOfSources(root, [entry]);
  const index = await indexOf(copy);
  const [{ features }, { positions, bounds }] = [index.sources[0]!, index.extent()];
  if (!isListed) listSource(root, entry);
  const revision = copy.files[entry.path]!;
  const doubt = index.doubt();
  const extent = bounds ? ` West, south, east and north: ${bounds.map((it) => it / 1e6).join(', ')}.` : '';
  return {
    schema: 'adit.scene-source.v1',
    headline: [
      `${entry.path} is ${isListed ? 'already ' : ''}the source "${entry.id}", with the role ${entry.role}.`,
      `Revision ${shortId(revision)} has ${counted(features, 'feature')} and ${counted(positions, 'position')}.${extent}`,
    ],
    facts: { ...entry, revision, features, positions, bounds_e6: bounds && [...bounds], warning: doubt ?? null },
    tables: {},
    notes: [doubt ?? 'Next: `adit editor add`, and then `adit editor commit -m MESSAGE`.'],
  };
}

export const addSource = (workspace: Workspace, file: string, id: string, role: string) =>
  register(workspace, entryOf(id, role, typedSource(workspace, file)));

interface TerrainRequest extends Omit<TerrainRecipe, 'bounds_e6'> {
  readonly id: string;
  readonly bounds_e6?: TerrainRecipe['bounds_e6'];
}

const NEAR_THE_ORIGIN = [-500_000, -500_000, 500_000, 500_000] as const;

/** Whether a file is just what the recipe in it gives, so that nothing is lost with it. */
async function isAsGenerated(file: string): Promise<boolean> {
  const { generateTerrain } = await sceneTools();
  const text = Buffer.from(readPlainFile(file, file, SCENE_SIZE.source_bytes)).toString();
  const recipe = /"terrain_recipe":(\{"seed":\d+,"count":\d{1,3},"bounds_e6":\[-?\d+(,-?\d+){3}\]\})/.exec(text)?.[1];
  return recipe !== undefined && generateTerrain(JSON.parse(recipe)) === text;
}

export async function generateTerrain(workspace: Workspace, file: string | undefined, request: TerrainRequest) {
  const { root } = workspace;
  const { id, seed, count } = request;
  const entry = entryOf(id, 'terrain_control', typedSource(workspace, file ?? join(root, `${id}.geojson`)));
  const { others } = await placeAmong(root, entry);
  const target = join(root, entry.path);
  if (existsSync(target) && !(await isAsGenerated(target)))
    throw new AditError(`${entry.path} is there already, and is not as it was generated`, 'Name another file.');
  const bounds_e6 =
    request.bounds_e6 ?? (await indexOf(copyOfSources(root, others))).extent().bounds ?? NEAR_THE_ORIGIN;
  saveFile(target, (await sceneTools()).generateTerrain({ seed, count, bounds_e6 }));
  return register(workspace, entry);
}
