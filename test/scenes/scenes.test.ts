import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCENE_TOOLS } from '../../operations/scenes/commands.js';
import { boundsOf } from '../../operations/scenes/geojson/bounds.js';
import { kept } from '../../src/app/kept/kept.js';
import { addScene, commitScene } from '../../src/app/scenes/commit.js';
import { Workspace } from '../../src/app/workspace.js';
import { adit, aditJson, edit, folder, snapshot, writeFiles } from '../support/rig.js';

const SAMPLES = process.env.ADIT_SCENES;
if (!SAMPLES) console.warn("Skipping the test of Rey's sample scenes, since ADIT_SCENES does not name their folder.");

const point = (id, coordinates = [1, 2], properties = {}) => ({
  type: 'Feature',
  id,
  properties,
  geometry: { type: 'Point', coordinates },
});
const collection = (features, more = {}) => JSON.stringify({ type: 'FeatureCollection', ...more, features });

/** A plain folder with these files, and a store of its own. */
function workspace(files = {}) {
  const [root, store] = [writeFiles(folder(), files), folder()];
  const where = ['--repo', root, '--store', store];
  return {
    root,
    store,
    run: (line) => adit([...line.split(' '), ...where]),
    json: async (line) => (await aditJson([...line.split(' '), ...where])).json,
  };
}

async function committed(files) {
  const made = workspace(files);
  await made.run('editor source add a.geojson --id a --role features');
  await made.run('editor add');
  return { ...made, commit: await made.json('editor commit -m First') };
}

describe.concurrent('the editor', () => {
  test('stages unchanged sources again only once admission has a new revision', async () => {
    const { root, store, commit } = await committed({ 'a.geojson': collection([point('x')]) });
    const today = await Workspace.open({ repo: root, store });
    await addScene(today);
    await expect(commitScene(today, 'Again')).rejects.toThrow('nothing is staged');
    const admit = today.catalog.operation('scene-admit@1');
    const later = new Workspace(today.options, [{ ...admit, contract: { ...admit.contract, revision: 2 } }]);
    await addScene(later);
    const { facts } = await commitScene(later, 'Again');
    const requestOf = ({ request_id }) => kept(later, request_id, 'adit.admission-request.v1');
    expect(await Promise.all([commit, facts].map(requestOf))).toMatchObject([
      { scene: 'SCENE@1', operation: 'scene-admit@1' },
      { scene: 'SCENE@2', operation: 'scene-admit@2' },
    ]);
  });

  test('stages by source and by feature, and a commit holds the bytes that were staged', async () => {
    const { root, run, json, commit } = await committed({ 'a.geojson': collection([point('x'), point('y')]) });
    expect(commit).toMatchObject({ name: 'SCENE@1', authority: 'candidate_only' });
    writeFiles(root, { 'a.geojson': collection([point('z'), point('x', [3, 4])]) });
    const changes = [
      { kind: 'source', id: 'a', change: 'modified' },
      { kind: 'feature', id: 'a/x', change: 'modified' },
      { kind: 'feature', id: 'a/y', change: 'deleted' },
      { kind: 'feature', id: 'a/z', change: 'inserted' },
    ];
    expect((await json('editor status')).changes).toEqual(changes.map((change) => ({ ...change, staged: false })));
    expect((await run('editor commit -m Early')).stderr).toContain('nothing is staged');
    await run('editor add');
    writeFiles(root, { 'a.geojson': 'broken' });
    expect((await json('editor commit -m Second')).changes).toEqual(changes);
    const idsIn = async (flags) => (await json(`scene-admission${flags}`)).outputs.objects.map(({ id }) => id);
    expect([await idsIn(' --scene SCENE@1'), await idsIn('')]).toEqual([
      ['a/x', 'a/y'],
      ['a/x', 'a/z'],
    ]);
    expect((await json('editor log')).commits.map(({ name }) => name)).toEqual(['SCENE@2', 'SCENE@1']);
    expect((await run('scene-admission --scene SCENE@3')).stderr).toContain('The newest is SCENE@2');
    expect((await run('scene-admission --scene WORKING --fail')).status).toBe(2);
    expect((await run(`runs verify ${commit.request_id}`)).status).toBe(0);
  });

  test('the same files give the same run in another place, and damage is a rejection with its code', async () => {
    const files = { 'a.geojson': collection([point('x')]) };
    const [one, other] = await Promise.all([committed(files), committed(files)]);
    const { run_id, outputs } = await one.json('scene-admission');
    expect([outputs.admission.accepted, (await other.json('scene-admission')).run_id]).toEqual([true, run_id]);
    const fileOf = (id) =>
      join(
        one.store,
        Object.keys(snapshot(one.store)).find((path) => /^(kept|frozen)/.test(path) && path.includes(id.slice(-40))),
      );
    const [frozen, kept] = [outputs.packet.lineage[0].digest, one.commit.package_id].map(fileOf);
    const code = async () => (await one.json('scene-admission')).outputs.admission.code;
    edit(frozen, '"x"', '"y"');
    expect(await code()).toBe('object_tampering');
    expect((await one.run(`runs verify ${one.commit.package_id}`)).status).not.toBe(0);
    rmSync(frozen);
    expect(await code()).toBe('missing_object');
    edit(kept, '"features"', '"road"');
    expect(await code()).toBe('package_tampering');
  });

  test('lists a source once, keeps the comments of the list, and refuses a link, a stranger or a new binding', async () => {
    const text = collection([point('x')]);
    const { root, run } = workspace({ 'a.geojson': text, 'b.geojson': text, '.adit/scene.yaml': '# Ours\nsources:\n' });
    symlinkSync('a.geojson', join(root, 'link.geojson'));
    const outside = join(writeFiles(folder(), { 'c.geojson': text }), 'c.geojson');
    for (const _ of [1, 2])
      expect((await run('editor source add a.geojson --id a --role road')).stdout).toContain('1 feature');
    const refusals = {
      'b.geojson --id a --role road': 'is a.geojson already',
      'a.geojson --id b --role road': 'is a.geojson already',
      'link.geojson --id c --role road': 'is a link',
      [`${outside} --id c --role road`]: 'does not lie in the workspace',
      'b.geojson --id c --role roads': 'Did you mean',
    };
    for (const [line, cause] of Object.entries(refusals))
      expect(await run(`editor source add ${line}`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(cause),
      });
    expect(readFileSync(join(root, '.adit/scene.yaml'), 'utf8')).toBe(
      '# Ours\nsources:\n  - { id: a, role: road, path: a.geojson }\n',
    );
  });

  test('generates controls from a seed, which give no height, and never overwrites an edit', async () => {
    const { root, run, json } = workspace();
    const file = join(root, 'terrain-controls.geojson');
    const generated = async (seed) => {
      await run(`editor generate terrain --seed ${seed} --bounds 179,0,-179,1`);
      return readFileSync(file, 'utf8');
    };
    const first = await generated(7);
    expect([(await generated(8)) === first, (await generated(7)) === first]).toEqual([false, true]);
    const { layers, terrain, packet } = (await json('scene-admission --scene WORKING')).outputs;
    expect([layers, terrain.form]).toEqual([
      [expect.objectContaining({ layer: 'terrain_control', features: 12 })],
      null,
    ]);
    expect(packet.crosses_antimeridian).toBe(true);
    writeFileSync(file, first.replace('control-1"', 'mine"'));
    expect(await generated(7)).toContain('mine');
  });

  test.skipIf(!SAMPLES)(
    'Rey County is admitted with its exact counts, and a hole leaves no triangle on it',
    async () => {
      const { root, run, json } = workspace();
      cpSync(join(SAMPLES, 'rey-county'), root, { recursive: true });
      const roles = {
        boundary: 'boundary',
        districts: 'district',
        features: 'features',
        highways: 'highway',
        hydrology: 'hydrology',
        labels: 'label',
        markers: 'markers',
        railways: 'railway',
        roads: 'road',
        'terrain-controls': 'terrain_control',
        terrain: 'terrain',
      };
      const sources = Object.entries(roles).map(([id, role]) => ({ id, role, path: `${id}.geojson` }));
      writeFiles(root, { '.adit/scene.yaml': JSON.stringify({ sources }) });
      await run('editor add');
      await run('editor commit -m County');
      const { completeness, outputs } = await json('scene-admission --scene SCENE@1');
      expect([completeness, outputs.packet.footprint]).toEqual(['complete', 'boundary/rey-county-boundary-v1']);
      expect(outputs.terrain).toMatchObject({
        columns: 501,
        rows: 501,
        valid: 180_279,
        no_data: 70_722,
        lowest_micrometres: 32e6,
        highest_micrometres: 1_784_120_000,
      });

      const holes = workspace({ 'a.geojson': readFileSync(join(SAMPLES, 'explicit-holes-terrain.geojson'), 'utf8') });
      await holes.run('editor source add a.geojson --id a --role terrain');
      // Of the eight triangles, six touch the centre.
      expect((await holes.json('scene-admission --scene WORKING')).outputs.terrain).toMatchObject({
        valid: 8,
        no_data: 1,
        triangles: 2,
      });
    },
  );
});

describe('a GeoJSON file', () => {
  const read = (text, role = 'features') => SCENE_TOOLS.index([{ id: 'a', role, path: 'a.geojson', text }]).extent();
  const crs = (name) => ({ crs: { type: 'name', properties: { name } } });

  test('is read as QGIS saves it, with its own system named and its empty fields null', () => {
    const text = collection(
      [point(0, [1, 2], { name: 'Camp', title: null, min_zoom: null })],
      crs('urn:ogc:def:crs:OGC:1.3:CRS84'),
    );
    expect(read(text, 'markers')).toMatchObject({ positions: 1, bounds: [1e6, 2e6, 1e6, 2e6] });
  });

  test('is read whole where a multi-geometry has one part', () => {
    const geometry = {
      type: 'MultiLineString',
      coordinates: [
        [
          [0, 0],
          [1, 1],
        ],
      ],
    };
    const text = collection([{ ...point('x', [], { water_class: 'river_candidate' }), geometry }]);
    expect(SCENE_TOOLS.index([{ id: 'a', role: 'hydrology', path: 'a', text }]).doubt()).toBeUndefined();
  });

  test.each([
    [collection([point('x')], crs('urn:ogc:def:crs:EPSG::3857')), /^a.geojson: its "crs"/, 'EPSG:4326'],
    [collection([point('x'), point(undefined)]), /^a.geojson, feature number 2: it has no id/, 'ID_FIELD'],
    [collection([point('x', [37, -122])]), /^a.geojson, feature "x": the position/, 'longitude first'],
    [collection([point('x', [200, 10])]), /feature "x": the position/, 'subtract 360'],
    [collection([point('x', ['1', '2'])]), /feature "x": .* is no position/, 'as numbers'],
    [collection([{ ...point('x'), geometry: null }]), /feature "x": it has no geometry/, 'Draw one'],
    ['{"type": "Feature",\n"id": 1,}', /it is not JSON, from line 2/, 'trailing comma'],
    ['{"type": "Point", "coordinates": [1, 2]}', /neither a Feature/, 'bare geometry'],
  ])('names the place, the cause and what to change: %#', (text, message, advice) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({ message: expect.stringMatching(message), hint: expect.stringContaining(advice) }),
    );
  });

  test('has the narrowest bounds, but a box round the world stays one', () => {
    const westAndEast = (...longitudes) =>
      boundsOf(longitudes.map((it) => [it * 1e6, 0]))
        .filter((_, at) => at % 2 === 0)
        .map((it) => it / 1e6);
    expect([
      westAndEast(-10, 10),
      westAndEast(170, 180, -180, -170),
      westAndEast(-90, 90),
      westAndEast(-180, 180),
    ]).toEqual([
      [-10, 10],
      [170, -170],
      [-90, 90],
      [-180, 180],
    ]);
  });
});
