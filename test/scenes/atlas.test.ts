import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { buildAtlas } from '../../operations/scenes/atlas/build.js';
import { placesOf } from '../../operations/scenes/atlas/places.js';
import { run as readAtlas } from '../../operations/scenes/atlas-read/run.js';
import { loadHasher } from '../../src/kernel/core/digest.js';
import { adit, aditJson, folder, listFiles, repository, writeFiles } from '../support/rig.js';

beforeAll(loadHasher);

test('a full atlas gives each region a place of its own, and one more region moves hardly any', () => {
  const names = Array.from({ length: 128 }, (_, at) => `map:repo-${at}`);
  const spelled = (some) => [...placesOf(some)].map(([name, it]) => `${name} ${it.longitude_e6} ${it.latitude_e6}`);
  expect(new Set(spelled(names).map((it) => it.replace(/^\S+/, ''))).size).toBe(128);
  const few = spelled(names.slice(0, 20));
  for (const name of names.slice(20)) {
    const more = spelled([name, ...names.slice(0, 20)]);
    expect(few.filter((it) => !more.includes(it)).length).toBeLessThan(3);
  }
});

test('whatever the order of its rows, an atlas is the same, with at most √n clusters that each hold their medoid', () => {
  const region = fc.tuple(fc.nat(40), fc.nat(40), fc.nat(40));
  fc.assert(
    fc.property(fc.array(region, { minLength: 1, maxLength: 40 }), (regions) => {
      const rows = regions.flatMap((values, at) =>
        ['objects.lot', 'objects.road', 'ground.source'].map((measure, index) => ({
          region: `r${at}`,
          run_id: 'run',
          packet_id: 'packet',
          measure,
          value: values[index],
        })),
      );
      const built = buildAtlas(rows);
      expect(buildAtlas(rows.toReversed()).atlas).toEqual(built.atlas);
      expect(built.clusters.length).toBeLessThanOrEqual(Math.ceil(Math.sqrt(regions.length)));
      for (const { cluster } of built.clusters)
        expect(built.regions.find((it) => it.region === cluster).cluster).toBe(cluster);
    }),
    { seed: 22, numRuns: 40 },
  );
});

test('the links of a survey that get no road are an omission of the atlas', async () => {
  const paths = Array.from({ length: 174 }, (_, at) => `${at}.md`);
  const outputs = {
    regions: paths.map((path) => ({ path, state: 'surveyed', why: null })),
    anchors: [],
    locators: paths.flatMap((source) => paths.map((path) => ({ source, line: 1, path, resolution: 'resolved' }))),
  };
  const run = { workload: { id: 'survey' }, parameters: {}, outputs, omissions: [] };
  const runs = {
    of: (workload) => (workload === 'survey' ? [{ run_id: 'run', peek: async () => run }] : []),
    open: async () => ({ run, caveats: [] }),
  };
  const { omissions } = await readAtlas({ parameters: {}, providers: { files: { runs: async () => runs } } });
  const reason = 'Roads for links, past the first 30,000 (in survey)';
  expect(omissions).toEqual([{ kind: 'edge_limit', subject_id: null, omitted_count: 174 * 173 - 30_000, reason }]);
});

async function workspace(commits) {
  const [{ path }, store] = [await repository({ commits, work_tree: {} }), folder()];
  const where = ['--repo', path, '--store', store];
  return {
    path,
    store,
    run: (line) => adit([...line.split(' '), ...where]),
    json: async (line) => (await aditJson([...line.split(' '), ...where])).json,
  };
}

const changesOf = ({ outputs }) => outputs.changes.map(({ name, change }) => `${name} ${change}`);

describe.concurrent('adit atlas', () => {
  test('follows the latest runs, and any delta can be computed again', async () => {
    const { path, run, json } = await workspace([{ write: { 'README.md': '# A' } }, { write: { 'a.js': '' } }]);
    await run('map --rev HEAD~');
    const first = await json('atlas');
    const point = { type: 'Feature', id: 'p', properties: {}, geometry: { type: 'Point', coordinates: [1, 2] } };
    writeFiles(path, { 'p.geojson': JSON.stringify(point) });
    for (const line of ['editor source add p.geojson --id p --role features', 'editor add', 'editor commit -m One'])
      await run(line);
    await Promise.all(['scene-admission --scene WORKING', 'workloads test map'].map(run));
    expect((await json('atlas')).run_id, 'neither a candidate nor a test is a region').toBe(first.run_id);

    await Promise.all(['map', 'survey', 'scene-admission'].map(run));
    const second = await json('atlas');
    expect(changesOf(second)).toEqual(['map interest_changed', 'scene inserted', 'survey inserted']);
    expect((await json('atlas')).run_id).toBe(second.run_id);
    expect((await json('runs verify last --replay')).verdict).toBe('verified');

    await run('map --rev HEAD~');
    expect(changesOf(await json('atlas'))).toContain('map interest_changed');
    const { from, to } = second.outputs.delta;
    expect((await json(`atlas --from ${from} --to ${to.slice(7, 19)}`)).outputs.delta).toEqual(second.outputs.delta);
    expect(changesOf(await json(`atlas --from ${to} --to ${from}`))).toContain('scene removed');
    expect((await run('atlas --from 00000000')).stderr).toContain('no retained atlas has the id "00000000"');
  });

  test("a survey's relief follows its headings and not its links, and a damaged run is no region", async () => {
    const { path, store, run, json } = await workspace([{ write: { 'README.md': '# A\n[b](b.md)', 'b.md': '# B' } }]);
    async function packetWith(files) {
      writeFiles(path, files);
      await run('survey');
      return JSON.parse((await json('atlas')).outputs.packets[0].packet);
    }
    const plain = await packetWith({});
    const linked = await packetWith({ 'b.md': '# B\n[a](README.md#a) [lost](lost.md) [web](https://example.com)' });
    expect([linked.terrain_digest, linked.objects]).toEqual([plain.terrain_digest, plain.objects + 2]);
    expect((await packetWith({ 'b.md': '# B\n## More' })).terrain_digest).not.toBe(plain.terrain_digest);

    for (const file of listFiles(store).filter((it) => it.startsWith('blobs/'))) rmSync(join(store, file));
    const { completeness, outputs, omissions } = await json('atlas');
    expect([completeness, outputs.regions]).toEqual(['partial', []]);
    expect(omissions[0].reason).toBe('The region survey, whose run is gone or does not verify');
  });

  test('`map --each` gives an atlas, whose maps are regions here from then on, less one that failed, which is missed', async () => {
    const [{ path, run, json }, other] = await Promise.all([1, 2].map((n) => workspace([{ write: [`${n}.md`] }])));
    const entries = `- { name: api, path: ${path} }\n- { name: web, path: ${other.path} }\n- { name: lost, path: ${folder()} }`;
    const list = join(writeFiles(folder(), { 'estate.yaml': entries }), 'estate.yaml');
    const { outputs } = await json(`map --each ${list}`);
    expect(outputs.regions.map(({ region }) => region)).toEqual(['map:api', 'map:web']);
    const atlas = await json('atlas');
    const missed = 'The region map:lost, which has no map (The folder is not in a git repository)';
    expect([atlas.outputs.atlas, atlas.omissions.map(({ reason }) => reason)]).toEqual([outputs.atlas, [missed]]);
    expect((await run(`explore -o ${join(folder(), 'map.html')}`)).stdout).toContain(missed);
    expect((await run(`map --each ${list} --select lots --format csv`)).stdout).toMatch(/^web,2\.md,/m);
  });
});
