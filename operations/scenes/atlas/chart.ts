// Puts regions into the form that the explorer's page draws.
import {
  type Bounds,
  ESTATE_PREFIX,
  type ExplorerGrid,
  type ExplorerObject,
  type ExplorerRegion,
  Frame,
  grouped,
  type RegionRun,
  type RetainedRun,
  type RetainedRuns,
  shortId,
} from '../../../src/sdk/index.js';
import type { SceneObject } from '../scene-admit/objects.js';
import { unpackHeights } from '../terrain/heights.js';
import type { Box } from '../town/features.js';
import { buildAtlas } from './build.js';
import { makeupOf, openRegion, type Region } from './regions.js';
import { MOST_REGIONS, withinLimit } from './relations.js';

const boundsOf = (box: Box): Bounds => [box.west_e6, box.south_e6, box.east_e6, box.north_e6];

function gridOf({ terrain }: Region, heights: Uint8Array): ExplorerGrid | null {
  const { columns, rows, bounds, materials: palette } = terrain;
  if (columns === null || rows === null || bounds === null) return null;
  const { micrometres, materials } = unpackHeights(heights);
  const centimetres = micrometres.filter((_, at) => materials[at]! >= 0).map((it) => Math.round(it / 10_000));
  const steps = centimetres.map((height, at) => height - (centimetres[at - 1] ?? 0));
  return { columns, rows, bounds: boundsOf(bounds), palette, materials, steps };
}

function ringOf(box: Box): number[][] {
  const [west, south, east, north] = boundsOf(box);
  return [west, east, east, west, west].map((longitude, at) => [longitude, at === 2 || at === 3 ? north : south]);
}

async function rowsAt(retained: RetainedRun, node: string, port: string) {
  const value = await retained.port(node, port);
  return value instanceof Frame ? value.rows() : [];
}

/** By the id of its lot, what a map's run says of each file beside the scene. */
async function factsOfLots({ retained }: Region): Promise<Map<string, ExplorerObject['facts']>> {
  const lots = (retained.run.outputs.lots ?? []) as { object: string; path: string; last_commit: string | null }[];
  const code = await rowsAt(retained, 'link', 'files');
  const flaws = new Map(code.flatMap(({ path, state }) => (state === 'parsed' ? [] : [[path, state as string]])));
  return new Map(
    lots.map(({ object, path, last_commit }) => [
      object,
      { last_commit: last_commit ? shortId(last_commit) : undefined, unparsed: flaws.get(path) },
    ]),
  );
}

function objectOf(object: SceneObject, lots: Awaited<ReturnType<typeof factsOfLots>>): ExplorerObject {
  const { id, layer, geometry, title, parts_e6, properties, micrometres } = object;
  const facts = micrometres === null ? lots.get(id) : { metres: micrometres / 1e6 };
  return { id, layer, geometry, title, parts: parts_e6 ?? JSON.stringify([ringOf(object)]), properties, facts };
}

function titleOf({ kind, name, admission }: Region): string {
  if (kind === 'scene') return admission.scene;
  return kind === 'map' ? name.replace(ESTATE_PREFIX, '') : name.replace(/^survey:/, 'survey of ');
}

function historyOf({ run: { parameters, outputs }, commit }: RetainedRun) {
  const isCut = (outputs.basis as { window_truncated: boolean } | undefined)?.window_truncated;
  const window = isCut && typeof parameters.window === 'number' ? parameters.window : null;
  return { commit, window, allow_shallow: parameters.allow_shallow === true };
}

/** Those of a map's authors, which the page must not show. */
async function addressesOf({ retained }: Region): Promise<string[]> {
  return (await rowsAt(retained, 'people', 'identities')).map(({ email }) => email as string);
}

async function chart(region: Region) {
  const { name, kind, run_id, packet, caveats, retained } = region;
  const { packet_id, package_id, terrain_digest, footprint } = packet;
  const { valid, no_data, unknown } = packet.validity;
  const [{ objects, heights }, lots] = [await region.contents(), await factsOfLots(region)];
  const lineage = packet.lineage.map(({ id, path, digest }) => ({ id, path, digest }));
  return {
    name,
    kind,
    title: titleOf(region),
    run_id,
    ...historyOf(retained),
    caveats,
    packet: { packet_id, package_id, terrain_digest, footprint, validity: { valid, no_data, unknown }, lineage },
    bounds: boundsOf(packet.bounds!),
    height: { scene: null, survey: 'anchors', map: String(retained.run.parameters.height) }[kind],
    grid: gridOf(region, heights),
    objects: objects.map((object) => objectOf(object, lots)),
  };
}

export async function chartRegions(runs: RetainedRuns, listed: readonly RegionRun[]) {
  const { regions: fitting, omissions } = withinLimit(listed);
  const caveats = omissions.map(
    (it) => `Left out ${grouped(it.omitted_count)} regions, past the first ${MOST_REGIONS}.`,
  );
  const [charted, makeups] = [[] as Awaited<ReturnType<typeof chart>>[], [] as ReturnType<typeof makeupOf>];
  const addresses = new Set<string>();
  for (const it of fitting) {
    const region = await openRegion(runs, it);
    if (typeof region === 'string') caveats.push(`${region}, is left out.`);
    else {
      charted.push(await chart(region));
      for (const address of await addressesOf(region)) addresses.add(address);
      makeups.push(...makeupOf(region));
    }
  }
  const regions = buildAtlas(makeups).regions.map(
    ({ region, cluster, sector, longitude_e6, latitude_e6 }): ExplorerRegion => ({
      ...charted.find(({ name }) => name === region)!,
      cluster,
      sector,
      longitude_e6,
      latitude_e6,
    }),
  );
  return { regions, caveats, addresses: [...addresses] };
}
