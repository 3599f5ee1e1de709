import { type FoundScene, omission, sortedUnique } from '../../../src/sdk/index.js';
import { boundsOf } from '../geojson/bounds.js';
import { readSource, type SceneSource, Tally } from '../geojson/source.js';
import { Fault } from '../rules.js';
import { readTerrain } from '../terrain/read.js';
import { checkCustody } from './custody.js';
import { objectsOf, type SceneObject } from './objects.js';
import { packetOf } from './packet.js';
import { describeTerrain } from './terrain-facts.js';

function layersOf(sources: readonly SceneSource[], objects: readonly SceneObject[]) {
  return sortedUnique(sources.map(({ role }) => role)).map((layer) => {
    const own = sources.filter(({ role }) => role === layer);
    const features = own.flatMap((source) => source.features);
    return {
      layer,
      sources: own.length,
      features: features.length,
      objects: objects.filter((object) => object.layer === layer).length,
      positions: features.reduce((sum, { positions }) => sum + positions.length, 0),
    };
  });
}

function readScene(found: FoundScene) {
  checkCustody(found);
  const tally = new Tally();
  const sources = found.sources.map((source) => readSource(source, source.text ?? '', tally));
  if (tally.features === 0) throw new Fault('candidate_invalid', 'the scene has no feature', 'Add a source with some.');
  const terrain = readTerrain(sources);
  const objects = sources.flatMap((source) => objectsOf(source, terrain));
  const bounds = boundsOf(sources.flatMap(({ features }) => features.flatMap(({ positions }) => positions)));
  return { terrain: describeTerrain(terrain), objects, bounds, layers: layersOf(sources, objects), fault: undefined };
}

function readOrReject(found: FoundScene) {
  try {
    return readScene(found);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return { terrain: describeTerrain(null), objects: [], bounds: null, layers: [], fault };
  }
}

function measuresOf({ layers, terrain }: ReturnType<typeof readOrReject>) {
  return [
    ...layers.map(({ layer, objects }) => ({ measure: `objects.${layer}`, value: objects })),
    ...Array.from(terrain.verticesOf, ([material, value]) => ({ measure: `ground.${material}`, value })),
    { measure: 'ground', value: terrain.facts.no_data },
  ];
}

export function admitScene(found: FoundScene) {
  const scene = readOrReject(found);
  const { terrain, objects, bounds, layers, fault } = scene;
  const { packet, omissions } = packetOf(found, bounds, objects, terrain.facts);
  const admission = {
    accepted: !fault,
    code: fault?.code ?? null,
    scene: found.package.asked,
    detail: fault ? `${fault.placed}. ${fault.advice}` : null,
  };
  const faults = fault ? [{ code: fault.code, path: fault.path ?? null, cause: fault.message }] : [];
  const makeup = fault ? [] : measuresOf(scene).map((row) => ({ packet_id: packet.packet_id!, ...row }));
  // So that a table with no rows does not pass for an empty scene.
  if (fault)
    omissions.push(omission('malformed_input', `The scene, which is rejected (${fault.placed})`, { count: 1 }));
  const { facts, heights } = terrain;
  return { outputs: { admission, terrain: facts, packet, layers, objects, faults, heights, makeup }, omissions };
}
