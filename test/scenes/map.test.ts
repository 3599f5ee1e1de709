import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run as mapScene } from '../../operations/scenes/map-scene/run.js';
import { packedGrid } from '../../operations/scenes/town/relief.js';
import { Town } from '../../operations/scenes/town/town.js';
import { loadHasher } from '../../src/kernel/core/digest.js';
import { Ground } from '../../src/present/browser/explorer/model/ground.js';
import { adit, aditJson, clone, repository } from '../support/rig.js';

const path = fc
  .array(fc.constantFrom('a', 'b', 'c'), { maxLength: 3 })
  .chain((folders) => fc.nat(9).map((n) => [...folders, `f${n}`].join('/')));
const history = fc.array(fc.array(path, { minLength: 1, maxLength: 12 }), { minLength: 1, maxLength: 30 });

const shareOf = (path) => (path.endsWith('0') ? 6 : 1);

/** Each commit adds those of its paths that are not there, and deletes the others. */
function townAfter(commits) {
  const town = new Town();
  for (const paths of commits) {
    for (const it of paths) town.files.has(it) ? town.remove(it) : town.add(it, shareOf(it));
    town.settle();
  }
  return town;
}

const filesOf = (town) => [...town.places()].filter(({ isFolder }) => !isFolder);

test('after any history, each file has its share, inside each of its folders and over no other file', () => {
  fc.assert(
    fc.property(history, (commits) => {
      const town = townAfter(commits);
      const [places, files] = [[...town.places()], filesOf(town)];
      expect(files.map((it) => it.path).sort()).toEqual([...town.files.keys()].sort());
      const overlap = (a, b) =>
        Math.max(0, Math.min(a.east, b.east) - Math.max(a.west, b.west)) *
        Math.max(0, Math.min(a.north, b.north) - Math.max(a.south, b.south));
      const shares = files.reduce((sum, { path }) => sum + shareOf(path), 0);
      for (const { path, files: count } of places.filter(({ isFolder }) => isFolder))
        expect(count).toBe(files.filter((it) => it.path.startsWith(`${path}/`)).length);
      for (const file of files) {
        expect((overlap(file.box, file.box) * shares) / shareOf(file.path) / 1.6e12).toBeCloseTo(1, 2);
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

/** A generated grid, as the page gets it. */
function groundOf(lots) {
  const { columns, rows, ...grid } = packedGrid(lots);
  const [heights, indexes] = [grid.elevation_centimeters_le_hex, grid.material_indices_hex].map((hex) =>
    Buffer.from(hex, 'hex'),
  );
  const materials = Array.from(indexes, (index) => (index === 255 ? -1 : index));
  const centimetres = materials.flatMap((material, at) => (material < 0 ? [] : heights.readInt32LE(4 * at)));
  const steps = centimetres.map((height, at) => height - (centimetres[at - 1] ?? 0));
  const ground = new Ground({ columns, rows, palette: grid.material_palette, materials, steps });
  return (x, y) => ground.heightAt(((x + 8e5) * (columns - 1)) / 16e5, ((5e5 - y) * (rows - 1)) / 1e6);
}

test('height is 100 m times the root of the value, and no hole, however thin, is filled or smoothed in', () => {
  const span = (most) =>
    fc.tuple(fc.integer({ min: -most + 30_000, max: most - 60_000 }), fc.integer({ min: 1, max: 30_000 }));
  const whole = { west_e6: -8e5, south_e6: -5e5, east_e6: 8e5, north_e6: 5e5, value: 9, role: 'source' };
  fc.assert(
    fc.property(span(8e5), span(5e5), ([west, wide], [south, high]) => {
      const heightAt = groundOf([
        whole,
        { west_e6: west, south_e6: south, east_e6: west + wide, north_e6: south + high, value: null },
      ]);
      const shares = [0.001, 0.25, 0.5, 0.75, 0.999];
      const within = shares.flatMap((x) => shares.map((y) => heightAt(west + x * wide, south + y * high)));
      expect(new Set(within)).toEqual(new Set([undefined]));
      expect(heightAt(west - 19_000, south)).toBeCloseTo(300);
    }),
    { seed: 22, numRuns: 60 },
  );
});

test('of too many roads, those of the lowest ground are left out, whatever their paths', async () => {
  await loadHasher();
  const paths = Array.from({ length: 174 }, (_, at) => `f${at}`);
  const frame = (rows) => ({ length: rows.length, rows: () => rows });
  const inputs = {
    plots: frame(paths.map((path, at) => ({ path, west_e6: at, south_e6: 0, east_e6: at + 1, north_e6: 1 }))),
    measures: frame(paths.map((path, at) => ({ path, role: 'source', value: at, revisions: at }))),
    imports: frame(paths.flatMap((path) => paths.map((target) => ({ path, target, line: 1 })))),
    districts: frame([]),
    hidden: frame([]),
  };
  const { outputs, omissions } = mapScene({ inputs, parameters: { height: 'revisions' } });
  const roads = outputs.sources.find(({ id }) => id === 'roads').text;
  // Of 174 × 173 imports, 102 are too many, and 2 × 173 have the lowest file at one end.
  expect([omissions[0].omitted_count, roads.match(/"f0"/g).length]).toEqual([102, 346 - 102]);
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
