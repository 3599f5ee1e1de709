import { overLimit, type Run } from '../../../src/sdk/index.js';
import { buildAtlas } from '../atlas/build.js';
import { MOST_REGIONS } from '../atlas/relations.js';
import type contract from './contract.js';

export const run: Run<typeof contract> = ({ inputs }) => {
  const makeups = inputs.makeups.rows();
  const excess = new Set(makeups.map(({ region }) => region)).size - MOST_REGIONS;
  if (excess > 0) throw overLimit('max_nodes', `An atlas holds ${MOST_REGIONS} regions.`, excess);
  return { outputs: buildAtlas(makeups) };
};
