// What the editor and the explorer ask of this subject.

import type { SceneTools } from '../../src/sdk/index.js';
import { AditError, digestJson, isObject } from '../../src/sdk/index.js';
import { chartRegions } from './atlas/chart.js';
import { listRegions, mapsOfEstate } from './atlas/regions.js';
import { boundsOf } from './geojson/bounds.js';
import { eachOf, readSource, type SceneSource, Tally } from './geojson/source.js';
import { Fault } from './rules.js';
import { generateTerrain } from './terrain/generate.js';
import { readTerrain } from './terrain/read.js';
import { waterClassOf } from './water.js';

/** GeoJSON's numbers are floats, which a digest does not take, so it is of the text. The order of members does not count. */
function digestOf(value: unknown): string {
  const inOrder = (_: string, it: unknown) =>
    isObject(it) ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => (a < b ? -1 : 1))) : it;
  return digestJson(JSON.stringify(value, inOrder));
}

function doubtOf(sources: readonly SceneSource[]): string | undefined {
  try {
    eachOf(sources, 'hydrology', waterClassOf);
    readTerrain(sources);
  } catch (error) {
    if (error instanceof Fault) return `Admission will reject this (${error.code}). ${error.placed}. ${error.advice}`;
    throw error;
  }
}

function extentOf(sources: readonly SceneSource[]) {
  const positions = sources.flatMap(({ features }) => features.flatMap((it) => it.positions));
  return { positions: positions.length, bounds: positions.length > 0 ? boundsOf(positions) : null };
}

export const SCENE_TOOLS: SceneTools = {
  generateTerrain,
  listRegions,
  mapsOfEstate,
  chartRegions,
  index(files) {
    try {
      const tally = new Tally();
      const sources = files.map((file) => readSource(file, file.text, tally));
      return {
        sources: sources.map((source) => ({
          id: source.id,
          features: source.features.length,
          digests: () => Object.fromEntries(source.features.map(({ id, whole }) => [id, digestOf(whole)])),
        })),
        extent: () => extentOf(sources),
        doubt: () => doubtOf(sources),
      };
    } catch (error) {
      throw error instanceof Fault ? new AditError(error.placed, error.advice) : error;
    }
  },
};
