// Gathers what the explorer shows. The runs that it makes are parts, so that looking adds nothing to the atlas's history.
import { basename } from 'node:path';
import { describeRepository, sceneTools } from '../../catalog/registry.js';
import { AditError } from '../../kernel/core/errors.js';
import { isAnswer } from '../../kernel/types/completeness.js';
import type { Explorer, ExplorerOverlay, ExplorerRegion } from '../../sdk/explorer.js';
import type { RetainedRun } from '../../sdk/retained.js';
import { ESTATE_PREFIX } from '../../sdk/scenes.js';
import { runIn } from '../running/run-workload.js';
import { asRetained, retainedRuns } from '../runs/retained.js';
import type { Workspace } from '../workspace.js';
import { caveatsOfAge, tellOfCandidate } from './age.js';
import { withoutAddresses } from './masking.js';
import { changeOverlay, hitsOverlay } from './overlays.js';

const SCHEMA = 'adit.explorer.v1';
/** The names of the regions that are this repository, and the editor's scene. */
const [OWN_MAP, SCENE] = ['map', 'scene'];
const isOfEstate = (region: string) => region.startsWith(ESTATE_PREFIX);

interface ExploreRequest {
  /** Those of the workload `map`. */
  readonly parameters: Readonly<Record<string, unknown>>;
  readonly change: { readonly base?: string; readonly staged?: boolean };
  readonly search?: string;
  readonly each?: readonly string[];
}

export class NothingToExplore extends AditError {}

function requireRegions(regions: Explorer['regions'], caveats: readonly string[]): void {
  if (regions.length === 0) throw new NothingToExplore(`there is nothing to show. ${caveats.join(' ')}`);
}

async function runMap(workspace: Workspace, { parameters, each }: ExploreRequest): Promise<RetainedRun> {
  const made = asRetained(await runIn(workspace, 'map', { parameters, each }, { isPart: true }));
  if (isAnswer(made.run.completeness)) return made;
  throw new NothingToExplore(`there is no map. ${made.caveats.join(' ')}`);
}

async function overlaysOf(workspace: Workspace, request: ExploreRequest, map: RetainedRun): Promise<ExplorerOverlay[]> {
  // Today's edits say nothing of the map of an earlier commit.
  const isOfToday = request.parameters.rev === undefined || Object.keys(request.change).length > 0;
  return [
    ...(request.search === undefined ? [] : [await hitsOverlay(workspace, request.search, map.commit!)]),
    ...(isOfToday ? await changeOverlay(workspace, request.change) : []),
  ];
}

async function ofEstate(workspace: Workspace, request: ExploreRequest): Promise<Explorer> {
  if (request.search !== undefined || Object.keys(request.change).length > 0)
    throw new AditError('a change or a search lies on the map of one repository', 'Leave it out, or leave --each out.');
  const [tools, estate] = [await sceneTools(), await runMap(workspace, request)];
  const { regions, caveats, addresses } = await tools.chartRegions(
    await retainedRuns(workspace),
    tools.mapsOfEstate(estate.run),
  );
  requireRegions(regions, caveats);
  return withoutAddresses({ schema: SCHEMA, title: 'Atlas', opens: null, regions, overlays: [], caveats }, addresses);
}

async function ofWorkspace(workspace: Workspace, request: ExploreRequest): Promise<Explorer> {
  const [tools, retained] = await Promise.all([sceneTools(), retainedRuns(workspace)]);
  const listed = await tools.listRegions(retained);
  const others = listed.filter(({ name }) => name !== OWN_MAP);
  const description = await describeRepository(workspace.root, undefined, workspace.signal);
  const isAsked = request.search !== undefined || Object.keys({ ...request.parameters, ...request.change }).length > 0;
  const isEstate = others.some(({ name }) => isOfEstate(name));
  // A survey is not what someone who explores a repository has come for.
  const hasOwnPicture = isEstate || others.some(({ name }) => name === SCENE) || (others.length > 0 && !description);
  if (others.length === 0) await tellOfCandidate(workspace, undefined);
  // A retained map may be of an old commit, so it is made again.
  const map = isAsked || others.length < listed.length || !hasOwnPicture ? await runMap(workspace, request) : undefined;
  const charted = await tools.chartRegions(
    { ...retained, open: async (id) => (id === map?.run.run_id ? map : retained.open(id)) },
    [...(map ? [{ name: OWN_MAP, run_id: map.run.run_id }] : []), ...others],
  );
  requireRegions(charted.regions, charted.caveats);
  const scene = charted.regions.find(({ name }) => name === SCENE);
  if (others.length > 0) await tellOfCandidate(workspace, scene?.title);

  const title = description?.name ?? basename(workspace.root);
  const regions: ExplorerRegion[] = [];
  for (const region of charted.regions)
    regions.push({
      ...region,
      ...(region.name === OWN_MAP && { title }),
      forge: isOfEstate(region.name) ? null : description?.forge,
      caveats: [...(await caveatsOfAge(workspace, region)), ...region.caveats],
    });
  const first = isAsked ? OWN_MAP : (scene?.name ?? (isEstate ? null : OWN_MAP));
  const opens = regions.length === 1 ? regions[0]!.name : (regions.find(({ name }) => name === first)?.name ?? null);
  const overlays = map ? await overlaysOf(workspace, request, map) : [];
  return withoutAddresses(
    { schema: SCHEMA, title, opens, regions, overlays, caveats: charted.caveats },
    charted.addresses,
  );
}

export const gatherExplorer = (workspace: Workspace, request: ExploreRequest) =>
  (request.each ? ofEstate : ofWorkspace)(workspace, request);
