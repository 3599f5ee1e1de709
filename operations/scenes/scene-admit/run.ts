import type { FoundScene } from '../../../src/sdk/index.js';
import { omission, type Run, sortedUnique } from '../../../src/sdk/index.js';
import { boundsOf } from '../geojson/bounds.js';
import { readSource, type SceneSource, Tally } from '../geojson/source.js';
import { Fault } from '../rules.js';
import { readTerrain } from '../terrain/read.js';
import type contract from './contract.js';
import { checkCustody } from './custody.js';
import { objectsOf, type SceneObject } from './objects.js';
import { packetOf } from './packet.js';
import { terrainFacts } from './terrain-facts.js';

const MOST_BYTES_INLINE = 2 ** 22;

function layersOf(sources: readonly SceneSource[], objects: readonly SceneObject[]) {
  return sortedUnique(sources.map(({ role }) => role)).map((layer) => {
    const own = sources.filter(({ role }) => role === layer);
    const features = own.flatMap((source) => source.features);
    return {
      ...{ layer, sources: own.length, features: features.length },
      objects: objects.filter((object) => object.layer === layer).length,
      positions: features.reduce((sum, { positions }) => sum + positions.length, 0),
    };
  });
}

function admit(found: FoundScene) {
  checkCustody(found);
  const tally = new Tally();
  const sources = found.sources.map((source) => readSource(source, source.text ?? '', tally));
  if (tally.features === 0) throw new Fault('candidate_invalid', 'the scene has no feature', 'Add a source with some.');
  const terrain = readTerrain(sources);
  const objects = sources.flatMap((source) => objectsOf(source, terrain));
  const bounds = boundsOf(sources.flatMap(({ features }) => features.flatMap(({ positions }) => positions)));
  return { terrain: terrainFacts(terrain), objects, bounds, layers: layersOf(sources, objects), fault: undefined };
}

function judge(found: FoundScene) {
  try {
    return admit(found);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return { terrain: terrainFacts(null), objects: [], bounds: null, layers: [], fault };
  }
}

export const run: Run<typeof contract> = ({ inputs, workers }) => {
  const found = { package: inputs.package, sources: inputs.sources.rows() };
  if (found.sources.reduce((sum, { text }) => sum + (text?.length ?? 0), 0) > MOST_BYTES_INLINE) workers.moveToWorker();
  const { terrain, objects, bounds, layers, fault } = judge(found);
  const { packet, omissions } = packetOf(found, bounds, objects, terrain);
  const admission = {
    accepted: !fault,
    code: fault?.code ?? null,
    scene: found.package.asked,
    detail: fault ? `${fault.placed}. ${fault.advice}` : null,
  };
  const faults = fault ? [{ code: fault.code, path: fault.path ?? null, cause: fault.message }] : [];
  // So that a table with no rows does not pass for an empty scene.
  if (fault)
    omissions.push(omission('malformed_input', `The scene, which is rejected (${fault.placed})`, { count: 1 }));
  return { outputs: { admission, terrain, packet, layers, objects, faults }, omissions };
};
