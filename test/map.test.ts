import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packedGrid } from '../operations/scenes/town/relief.js';
import { Town } from '../operations/scenes/town/town.js';
import { adit, aditJson, clone, repository } from './support/rig.js';

const path = fc
  .array(fc.constantFrom('a', 'b', 'c'), { maxLength: 3 })
  .chain((folders) => fc.nat(9).map((n) => [...folders, `f${n}`].join('/')));
const history = fc.array(fc.array(path, { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 30 });

/** Each commit adds those of its paths that are not there, and deletes the others. */
function townAfter(commits) {
  const town = new Town();
  for (const paths of commits) {
    for (const it of paths) town.files.has(it) ? town.remove(it) : town.add(it);
    town.settle();
  }
  return town;
}

const filesOf = (town) => [...town.places()].filter(({ isFolder }) => !isFolder);

test('after any history, each file has an equal share, inside each of its folders and over no other file', () => {
  fc.assert(
    fc.property(history, (commits) => {
      const town = townAfter(commits);
      const [places, files] = [[...town.places()], filesOf(town)];
      expect(files.map((it) => it.path).sort()).toEqual([...town.files.keys()].sort());
      const overlap = (a, b) =>
        Math.max(0, Math.min(a.east, b.east) - Math.max(a.west, b.west)) *
        Math.max(0, Math.min(a.north, b.north) - Math.max(a.south, b.south));
      for (const file of files) {
        expect((overlap(file.box, file.box) * files.length) / 1.6e12).toBeCloseTo(1, 2);
        const touched = places.filter(({ box }) => overlap(box, file.box) > 0);
        expect(touched).toEqual(places.filter((it) => it.path === file.path || file.path.startsWith(`${it.path}/`)));
      }
    }),
    { seed: 22, numRuns: 40 },
  );
});

test('a hundredth more files, in a folder that sorts first, moves nine in ten by under 2% of the diagonal', () => {
  const first = Array.from({ length: 2_000 }, (_, at) => `d${at % 7}/e${at % 23}/f${at}`);
  const more = Array.from({ length: 20 }, (_, at) => [at % 2 ? `d0/a/new${at}` : first[at * 31]]);
  const centresOf = (commits) =>
    new Map(
      filesOf(townAfter(commits)).map(({ path, box }) => [
        path,
        [(box.west + box.east) / 2, (box.south + box.north) / 2],
      ]),
    );
  const [before, after] = [centresOf([first]), centresOf([first, ...more])];
  const moves = [...before].flatMap(([path, [x, y]]) =>
    after.has(path) ? Math.hypot(after.get(path)[0] - x, after.get(path)[1] - y) : [],
  );
  expect(moves.filter((it) => it < 0.02 * Math.hypot(1.6e6, 1e6)).length / moves.length).toBeGreaterThan(0.9);
});

test('height is 100 m times the root of the value, and a hole thinner than a cell is neither filled nor smoothed in', () => {
  const lot = (west_e6, east_e6, value) => ({
    west_e6,
    east_e6,
    south_e6: -500_000,
    north_e6: 500_000,
    value,
    role: 'source',
  });
  const grid = packedGrid([lot(-800_000, 1_000, 9), lot(1_000, 1_500, null), lot(1_500, 800_000, 9)]);
  const [validity, heights] = [grid.validity_hex, grid.elevation_centimeters_le_hex].map((hex) =>
    Buffer.from(hex, 'hex'),
  );
  const holes = [...validity.keys()].filter((at) => !validity[at]);
  expect([grid.columns, [...new Set(holes.map((at) => at % grid.columns))], holes.length]).toEqual([
    257,
    [128, 129],
    2 * grid.rows,
  ]);
  expect(new Set([...validity].map((isValid, at) => `${isValid} ${heights.readInt32LE(4 * at)}`))).toEqual(
    new Set(['1 30000', '0 0']),
  );
});

test('the map is of the commit alone, and its GeoJSON has each file under an id that the next commit keeps', async () => {
  const name = 'src/"<b>é.js';
  const { path: repo } = await repository([
    { write: { [name]: "import './b.js';", 'src/b.js': '' } },
    { write: ['a.md'] },
  ]);
  const [here, there] = await Promise.all(
    [repo, clone(repo)].map((it) => aditJson(['map', '--repo', it, '--no-cache'])),
  );
  expect([here.status, here.json.run_id]).toEqual([0, there.json.run_id]);
  const { features } = JSON.parse(
    (await adit(['map', '--repo', repo, '--rev', 'HEAD~', '--format', 'geojson'])).stdout,
  );
  expect(features.map(({ properties }) => properties.layer).sort()).toEqual([
    'boundary',
    'district',
    'lot',
    'lot',
    'road',
    'terrain',
  ]);
  expect(features.find(({ properties }) => properties.path === name)).toMatchObject({
    id: here.json.outputs.lots.find((lot) => lot.path === name).object,
    properties: { revisions: 1 },
    geometry: { type: 'Polygon' },
  });
});
