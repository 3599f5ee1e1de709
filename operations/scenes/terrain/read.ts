import { eachOf, type Feature, type SceneSource } from '../geojson/source.js';
import { at } from '../rules.js';
import { isOfGrid, readGrid } from './grid.js';
import { isPacked, readPacked } from './packed.js';
import { badTerrain, type Terrain, vertexOf } from './vertices.js';

const formOf = (feature: Feature) => (isPacked(feature) ? 'a packed grid' : isOfGrid(feature) ? 'a grid' : 'points');

/** Only the role `terrain` gives heights. Null if the scene has none. */
export function readTerrain(all: readonly SceneSource[]): Terrain | null {
  const sources = all.filter(({ role, features }) => role === 'terrain' && features.length > 0);
  const [source, another] = sources;
  if (!source) return null;
  const first = source.features[0]!;
  const form = formOf(first);
  eachOf(sources, 'terrain', (feature) => {
    if (formOf(feature) !== form)
      throw badTerrain(`it is ${formOf(feature)}, and "${first.id}" is ${form}`, 'A scene has one form of terrain.');
    if (isPacked(feature) && feature !== first) throw badTerrain('it is a second packed grid', 'A scene has one.');
  });
  if (form === 'points') return { form, vertices: eachOf(sources, 'terrain', vertexOf), grid: null };
  if (form === 'a packed grid') return eachOf(sources, 'terrain', readPacked)[0]!;
  return at({ path: (another ?? source).path }, () => {
    if (another) throw badTerrain(`the grid starts in ${source.path}`, 'Keep it in one source.');
    return readGrid(source);
  });
}
